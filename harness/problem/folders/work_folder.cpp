// The files that a contestant keeps beside a solution.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/text.hpp"
#include "harness/problem/folders/layouts.hpp"
#include "harness/report/manifest.hpp"
#include "harness/toolchain/languages.hpp"

namespace flipcheck {
namespace {

/// Takes a file for each role that has no flag. For b.cpp, b_brute.* wins over brute.*, and so on.
class WorkFolder {
 public:
  WorkFolder(const SampleSearch& search, ProblemFiles& files)
      : search_(search), files_(files), stem_(lower_case(search.source.stem().string())) {}

  void read_helpers(const GivenFiles& given) {
    if (!given.reference) files_.reference = program("brute", "reference", "--reference");
    if (!given.spec) read_inputs(given);
    if (!given.checker && !given.tolerance && !given.exact) {
      if (auto found = program("checker", "checker", "--checker")) files_.checker = {*found};
    }
    if (!given.interactor) {
      if (auto found = program("interactor", "interactor", "--interactor")) {
        files_.interactor = {*found};
      }
    }
  }

  void read_tests() {
    for (std::string& taken : read_samples(search_, files_)) taken_.push_back(std::move(taken));
    if (!search_.is_named) return;
    const Manifest manifest = Manifest::of(search_.folder);
    if (!manifest.limits) return;
    files_.limits = *manifest.limits;
    if (manifest.compares_exactly) files_.comparison = Comparison::exact();
    files_.notes.push_back(fmt::format("Took the limits{} of the package {}.",
                                       manifest.compares_exactly ? " and exact comparing" : "",
                                       search_.folder.string()));
  }

  void note() const {
    if (taken_.empty()) return;
    files_.notes.insert(files_.notes.begin(), fmt::format("Took {}.", fmt::join(taken_, ", ")));
  }

 private:
  /// The generator, the spec and the validator all describe the input. If the source has a
  /// generator or a spec of its own, the folder's three may be another problem's.
  void read_inputs(const GivenFiles& given) {
    const fs::path own_spec = stem_.empty() ? "" : file_named(stem_ + ".spec");
    const bool own_only = !own_spec.empty() || !own_programs("gen").empty();
    if (!given.generator) files_.generator = program("gen", "generator", "--gen", own_only);
    if (!given.validator) {
      if (auto found = program("validator", "validator", "--validator", own_only)) {
        files_.validators = {{*found}};
      }
    }
    if (const fs::path spec = own_only ? own_spec : file_named("input.spec"); !spec.empty()) {
      files_.spec = spec;
      taken_.push_back(spec.string() + " as the spec");
    }
  }

  [[nodiscard]] fs::path file_named(const std::string& name) const {
    for (const fs::path& path : entries_of(search_.folder)) {
      if (lower_case(path.filename().string()) == name) return path;
    }
    return "";
  }

  [[nodiscard]] Words programs(const std::string& stem) const {
    Words found;
    for (const fs::path& path : entries_of(search_.folder)) {
      std::error_code ignored;
      if (lower_case(path.stem().string()) == stem && language_of(path) != nullptr &&
          !fs::equivalent(path, search_.source, ignored)) {
        found.push_back(path);
      }
    }
    return found;
  }

  [[nodiscard]] Words own_programs(const std::string& stem) const {
    return stem_.empty() ? Words() : programs(stem_ + "_" + stem);
  }

  std::optional<Source> program(const std::string& stem, const char* role, const char* flag,
                                bool own_only = false) {
    Words found = own_programs(stem);
    if (found.empty() && !own_only) found = programs(stem);
    if (found.empty()) return std::nullopt;
    if (found.size() > 1) {
      throw Error(fmt::format("the {} could be {}: choose one with {}", role,
                              fmt::join(found, " or "), flag));
    }
    taken_.push_back(fmt::format("{} as the {}", found[0], role));
    return Source{found[0]};
  }

  const SampleSearch& search_;
  ProblemFiles& files_;
  std::string stem_;
  Words taken_;
};

}  // namespace

void read_work_folder(const SampleSearch& search, const GivenFiles& given, ProblemFiles& files) {
  WorkFolder work(search, files);
  work.read_helpers(given);
  work.read_tests();
  work.note();
}

}  // namespace flipcheck
