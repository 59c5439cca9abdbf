// ICPC problem packages. The legacy format and 2025-09 never use one name for two things, so one
// reader takes both.
#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/problem/folders/icpc_limits.hpp"
#include "harness/problem/folders/icpc_programs.hpp"
#include "harness/problem/folders/layouts.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

/// Flags are words for every validator, a legacy map of `name` and `flags`, or a map by name.
void read_flags(const YamlFile& yaml, std::initializer_list<const char*> keys,
                ValidatorFlags& flags) {
  for (const char* const key : keys) {
    const YAML::Node node = yaml.at({key});
    if (node.IsNull()) continue;
    flags = {{"", node.IsMap() ? Words{} : yaml.words(node)}};
    if (!node.IsMap()) continue;
    if (node["name"] && node["flags"]) {
      flags[node["name"].Scalar()] = yaml.words(node["flags"]);
      continue;
    }
    for (const auto& entry : node) flags[entry.first.Scalar()] = yaml.words(entry.second);
  }
}

/// What a group of tests inherits from the groups above it, unless it says otherwise.
struct GroupFlags {
  ValidatorFlags checkers{{"", {}}};
  ValidatorFlags validators{{"", {}}};
  /// 2025-09's `args`, which follow each input validator's own.
  Words arguments{};

  void read(const YamlFile& yaml) {
    read_flags(yaml, {"output_validator_flags", "output_validator_args"}, checkers);
    read_flags(yaml, {"input_validator_flags", "input_validator_args"}, validators);
    if (const YAML::Node node = yaml.at({"args"}); !node.IsNull()) arguments = yaml.words(node);
  }
};

class IcpcPackage {
 public:
  IcpcPackage(const fs::path& folder, ProblemFiles& files)
      : folder_(folder),
        yaml_(folder / "problem.yaml"),
        programs_(folder, yaml_, files),
        files_(files) {}

  void read(const GivenFiles& given) {
    files_.is_package = true;
    read_judging(given);
    read_icpc_limits(folder_, yaml_, files_);
    read_tests();
    for (const char* const name : {"input_validators", "input_format_validators"}) {
      for (const fs::path& path : icpc_programs_in(folder_ / name)) {
        files_.validators.push_back(programs_.validator(path));
      }
    }
    read_accepted();
    programs_.submit_solution();
  }

 private:
  /// Whether problem.yaml gives this as a type, or in the legacy format as a way of validation.
  [[nodiscard]] bool is(std::string_view kind) const {
    const auto names = [&](const char* key) {
      const Words words = yaml_.words(yaml_.at({key}));
      return std::find(words.begin(), words.end(), kind) != words.end();
    };
    return names("type") || names("validation");
  }

  void read_judging(const GivenFiles& given) {
    for (const char* const kind : {"multi-pass", "submit-answer"}) {
      if (is(kind)) {
        throw Error(fmt::format("{} is a {} problem, which flipcheck cannot judge",
                                folder_.string(), kind));
      }
    }
    const bool interactive = is("interactive");
    if (interactive ? given.interactor : given.checker) return;
    if (!interactive && (given.exact || given.tolerance)) return;
    if (!interactive && !is("custom") && !fs::exists(folder_ / "output_validator")) return;

    const std::vector<HelperSource> found = output_validators();
    if (found.empty() || (interactive && found.size() > 1)) {
      throw Error(
          fmt::format("{} needs its own output validator: expected one program in {}, found {}",
                      folder_.string(), (folder_ / "output_validators").string(), found.size()));
    }
    (interactive ? files_.interactor : files_.checker) = found.front();
    files_.further_checkers.assign(found.begin() + 1, found.end());
    if (!is("scoring") && !is("score")) {
      files_.objective = Objective::none;
    } else if (yaml_.at({"grading", "objective"}).Scalar() == "min") {
      files_.objective = Objective::minimise;
    }
  }

  [[nodiscard]] std::vector<HelperSource> output_validators() const {
    const fs::path itself = folder_ / "output_validator";
    std::vector<fs::path> paths =
        icpc_programs_in(fs::exists(itself) ? itself : folder_ / "output_validators");
    // Drafts of 2025-09 keep the program in a folder of its own in there.
    if (fs::exists(itself) && (paths.size() != 1 || !fs::is_directory(paths[0]))) paths = {itself};
    std::vector<HelperSource> found(paths.size());
    std::transform(paths.begin(), paths.end(), found.begin(),
                   [&](const fs::path& path) { return programs_.validator(path); });
    return found;
  }

  void read_tests() {
    files_.validator_flags.clear();
    GroupFlags flags;
    read_settings(folder_ / "data", flags);
    read_group(folder_ / "data/secret", flags);
    files_.has_judges_tests = !files_.tests.empty();
    read_group(folder_ / "data/sample", flags);
    if (files_.tests.empty()) {
      throw Error(folder_.string() +
                  " has no tests: expected NAME.in in data/sample or data/secret" +
                  (ignored_.empty() ? "" : ". " + note_on_ignored()));
    }
    if (!ignored_.empty()) files_.notes.push_back(note_on_ignored());
  }

  [[nodiscard]] std::string note_on_ignored() const {
    return fmt::format(
        "Left out {}{}, as a judge would: a name holds only letters, digits, _, . and -, and does "
        "not start with -.",
        ignored_.front().string(),
        ignored_.size() > 1 ? fmt::format(" and {} more", ignored_.size() - 1) : "");
  }

  void read_settings(const fs::path& group, GroupFlags& flags) const {
    for (const char* const name : {"testdata.yaml", "test_group.yaml"}) {
      flags.read(YamlFile(group / name, programs_.constants()));
    }
  }

  void read_group(const fs::path& group, GroupFlags flags) {
    read_settings(group, flags);
    for (const fs::path& path : entries_of(group)) {
      const bool is_folder = fs::is_directory(path);
      if (!is_folder && path.extension() != ".in") continue;
      if (!has_icpc_name(path)) {
        ignored_.push_back(path);
      } else if (!is_folder) {
        add_test(path, flags);
      } else if (path.extension() == ".files") {
        files_.not_supplied = "the files in " + path.string();
      } else {
        read_group(path, flags);
      }
    }
  }

  void add_test(const fs::path& input, GroupFlags flags) {
    const auto beside = [&](const char* ending) {
      return fs::path(input).replace_extension(ending);
    };
    flags.read(YamlFile(beside(".yaml"), programs_.constants()));
    TestFile& test = files_.tests.emplace_back(TestFile{input});
    for (const char* const ending : {".out", ".ans"}) {
      if (fs::exists(beside(ending))) test.answer = beside(ending);
    }
    if (!flags.arguments.empty()) files_.not_supplied = "the `args` of " + input.string();

    const Words common = yaml_.words(yaml_.at({"validator_flags"}));
    for (auto& [name, words] : flags.checkers) {
      words.insert(words.begin(), common.begin(), common.end());
    }
    files_.checker_flags[input] = flags.checkers;

    for (auto& [name, words] : flags.validators) {
      words.insert(words.end(), flags.arguments.begin(), flags.arguments.end());
    }
    auto& groups = files_.validator_flags;
    if (std::find(groups.begin(), groups.end(), flags.validators) == groups.end()) {
      groups.push_back(flags.validators);
    }
  }

  /// C and C++ come first, as the reference's speed is much of the shrinker's.
  void read_accepted() {
    std::vector<fs::path> paths = icpc_programs_in(folder_ / "submissions/accepted");
    std::stable_partition(paths.begin(), paths.end(), is_c_or_cpp);
    for (const fs::path& path : paths) {
      files_.accepted.push_back(programs_.example_submission(path));
      // The legacy format tells Python 2 from 3 by the shebang alone, and old judges took 2.
      if (same_program(path, files_.solution.path) && path.extension() == ".py") {
        files_.may_be_python2 = is_legacy(yaml_) && !contains(shebang_of(path), "3");
      }
    }
  }

  fs::path folder_;
  YamlFile yaml_;
  IcpcPrograms programs_;
  ProblemFiles& files_;
  std::vector<fs::path> ignored_;
};

}  // namespace

void read_icpc_package(const fs::path& folder, const GivenFiles& given, ProblemFiles& files) {
  IcpcPackage(folder, files).read(given);
}

}  // namespace flipcheck
