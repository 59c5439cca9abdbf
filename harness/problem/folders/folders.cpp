#include "harness/problem/folders/folders.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/problem/folders/layouts.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

/// Takes the files that a contestant keeps beside a solution, for each role that has no flag.
class WorkFolder {
 public:
  WorkFolder(fs::path folder, ProblemFiles& files) : folder_(std::move(folder)), files_(files) {}

  void read(const GivenFiles& given) {
    if (!given.reference) files_.reference = program("brute", "reference", "--reference");
    if (!given.generator && !given.spec) files_.generator = program("gen", "generator", "--gen");
    if (!given.validator && !given.spec) {
      if (auto found = program("validator", "validator", "--validator")) {
        files_.validators = {{*found}};
      }
    }
    if (!given.checker && !given.tolerance && !given.exact) {
      if (auto found = program("checker", "checker", "--checker")) files_.checker = {*found};
    }
    if (!given.interactor) {
      if (auto found = program("interactor", "interactor", "--interactor")) {
        files_.interactor = {*found};
      }
    }
    if (const fs::path spec = folder_ / "input.spec"; !given.spec && fs::exists(spec)) {
      files_.spec = spec;
      taken_.push_back(spec.string() + " as the spec");
    }
  }

  void read_tests(const fs::path& folder) {
    files_.tests = tests_in(folder);
    if (files_.tests.empty()) return;
    taken_.push_back(counted(files_.tests.size(), "test") + " from " + (folder / "").string());
  }

  void note() const {
    if (!taken_.empty()) files_.notes.push_back(fmt::format("Took {}.", fmt::join(taken_, ", ")));
  }

 private:
  std::optional<Source> program(std::string_view stem, const char* role, const char* flag) {
    std::vector<std::string> found;
    for (const fs::path& path : entries_of(folder_)) {
      std::error_code ignored;
      const bool named = lower_case(path.stem().string()) == stem;
      const bool source = language_of(path) != nullptr || path.extension() == ".sh";
      if (named && source && !fs::equivalent(path, files_.solution.path, ignored)) {
        found.push_back(path);
      }
    }
    if (found.empty()) return std::nullopt;
    if (found.size() > 1) {
      throw Error(fmt::format("the {} could be {}: choose one with {}", role,
                              fmt::join(found, " or "), flag));
    }
    taken_.push_back(fmt::format("{} as the {}", found[0], role));
    return Source{found[0]};
  }

  fs::path folder_;
  ProblemFiles& files_;
  std::vector<std::string> taken_;
};

void read_folder(const fs::path& folder, const GivenFiles& given, ProblemFiles& files) {
  files.name = folder;
  if (fs::exists(folder / "info.toml")) return read_library_checker_problem(folder, files);
  if (fs::exists(folder / "problem.yaml") || fs::is_directory(folder / "data/secret") ||
      fs::is_directory(folder / "data/sample")) {
    return read_icpc_package(folder, given, files);
  }
  WorkFolder work(folder, files);
  work.read(given);
  work.read_tests(fs::is_directory(folder / "test") ? folder / "test" : folder);
  work.note();
  if (files.tests.empty() && !files.generator && !files.spec && !given.generator && !given.spec) {
    throw Error(folder.string() +
                " is no problem's folder: expected problem.yaml, info.toml, or tests such as "
                "test/1.in with test/1.out");
  }
  read_stated_limits(folder / "README.md", files);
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

std::vector<TestFile> tests_in(const fs::path& folder) {
  std::vector<TestFile> tests;
  for (const fs::path& input : entries_of(folder)) {
    if (input.extension() != ".in" || fs::is_directory(input)) continue;
    TestFile& test = tests.emplace_back(TestFile{input});
    for (const char* const ending : {".out", ".ans"}) {
      const fs::path answer = fs::path(input).replace_extension(ending);
      if (fs::exists(answer)) test.answer = answer;
    }
  }
  return tests;
}

ProblemFiles find_problem_files(const std::optional<fs::path>& folder, const Source& solution,
                                const GivenFiles& given) {
  ProblemFiles files{.name = "your problem", .solution = solution};
  if (folder) {
    read_folder(*folder, given, files);
  } else if (!solution.path.empty()) {
    WorkFolder work(solution.path.parent_path(), files);
    work.read(given);
    work.read_tests(solution.path.parent_path() / "test");
    work.note();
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
