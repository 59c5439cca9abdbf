#include "harness/problem/folders/folders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/problem/folders/layouts.hpp"

namespace flipcheck {
namespace {

void read_folder(const fs::path& folder, const GivenFiles& given, ProblemFiles& files) {
  files.name = folder;
  if (fs::exists(folder / "info.toml")) return read_library_checker_problem(folder, files);
  if (fs::exists(folder / "problem.yaml") || fs::is_directory(folder / "data/secret") ||
      fs::is_directory(folder / "data/sample")) {
    return read_icpc_package(folder, given, files);
  }
  read_work_folder({folder, files.solution.path, /*is_named=*/true}, given, files);
  if (files.tests.empty() && !files.generator && !files.spec && !given.generator && !given.spec) {
    throw Error(fmt::format(
        "{} is no problem's folder: expected problem.yaml, info.toml, or tests such as test/1.in "
        "with test/1.out{}{}",
        folder.string(), files.notes.empty() ? "" : "\n", fmt::join(files.notes, "\n")));
  }
}

void apply_flags(const GivenFiles& given, ProblemFiles& files) {
  if (given.reference) files.reference = Source{*given.reference};
  if (given.generator) files.generator = Source{*given.generator};
  if (given.spec) files.spec = given.spec;
  if (given.interactor) files.interactor = HelperSource{{*given.interactor}};
  if (given.validator) {
    files.validators = {{{*given.validator}}};
    files.validator_flags = {{}};
  }
  if (given.checker && given.exact) throw Error("--checker excludes --exact");
  if (given.checker) files.checker = HelperSource{{*given.checker}};
  if (given.tolerance || given.exact) {
    if (files.interactor) {
      throw Error(
          "an interactive problem has no answers to compare, so it takes no --exact or "
          "--tolerance");
    }
    files.checker.reset();
    files.checker_flags.clear();
    files.comparison = given.exact ? Comparison::exact() : Comparison::within(*given.tolerance);
  }
  if (given.generator_arguments) {
    if (!files.generator) throw Error("--gen-args needs a generator: give --gen FILE");
    files.generator_arguments = shell_words(*given.generator_arguments, "--gen-args");
  }
}

}  // namespace

ProblemFiles find_problem_files(const std::optional<fs::path>& folder, const Source& solution,
                                const GivenFiles& given) {
  ProblemFiles files{.name = "your problem", .solution = solution};
  if (folder) {
    read_folder(*folder, given, files);
  } else if (!solution.path.empty()) {
    read_work_folder({solution.path.parent_path(), solution.path}, given, files);
  }
  apply_flags(given, files);
  // The smallest come first, as a failure among them is the quickest to shrink.
  const auto size_of = [](const TestFile& test) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(test.input, error);
    if (error) throw Error(fmt::format("cannot read {}: {}", test.input.string(), error.message()));
    return size;
  };
  std::stable_sort(files.tests.begin(), files.tests.end(),
                   [&](const TestFile& a, const TestFile& b) { return size_of(a) < size_of(b); });
  if (!files.tests.empty() && size_of(files.tests.back()) > kLargestInput) {
    throw Error(fmt::format("{} is too large: expected at most {}",
                            files.tests.back().input.string(), as_memory(kLargestInput)));
  }
  return files;
}

}  // namespace flipcheck
