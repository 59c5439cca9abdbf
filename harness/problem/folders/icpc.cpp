// ICPC problem packages. The legacy format and 2025-09 never use one name for two things, so one
// reader takes both.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "harness/base/text.hpp"
#include "harness/problem/folders/layouts.hpp"
#include "harness/problem/folders/yaml_file.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

bool has_word(const Words& words, const char* word) {
  return std::find(words.begin(), words.end(), word) != words.end();
}

/// From the first line that starts with `key`, as in "timelimit = '2.5'".
std::optional<double> seconds_in(const fs::path& path, std::string_view key) {
  const std::string text = fs::exists(path) ? read_text(path) : "";
  int number = 0;
  for (std::string_view line : lines_of(text)) {
    ++number;
    if (line = trimmed(line); line.empty() || !line.starts_with(key)) continue;
    const std::string value =
        replaced(replaced(replaced(line.substr(key.size()), "=", ""), "'", ""), "\"", "");
    char* end = nullptr;
    const double seconds = std::strtod(value.c_str(), &end);
    if (*end == '\0' && seconds > 0 && seconds <= 3600) return seconds;
    throw FileError(path, number, "expected a time limit, in seconds above 0 and at most 3600");
  }
  return std::nullopt;
}

/// What a group of tests inherits from the groups above it, unless it says otherwise.
struct GroupFlags {
  Words checker;
  ValidatorFlags validators{{"", {}}};
  /// 2025-09's `args`, which follow each validator's own.
  Words arguments;

  void read(const YamlFile& yaml) {
    for (const char* const key : {"output_validator_flags", "output_validator_args"}) {
      if (const YAML::Node node = yaml.at({key}); !node.IsNull()) checker = yaml.words(node);
    }
    for (const char* const key : {"input_validator_flags", "input_validator_args"}) {
      if (const YAML::Node node = yaml.at({key}); !node.IsNull()) read_validators(yaml, node);
    }
    if (const YAML::Node node = yaml.at({"args"}); !node.IsNull()) arguments = yaml.words(node);
  }

  void read_validators(const YamlFile& yaml, const YAML::Node& node) {
    validators = {{"", node.IsMap() ? Words{} : yaml.words(node)}};
    if (!node.IsMap()) return;
    if (node["name"] && node["flags"]) {
      validators[node["name"].Scalar()] = yaml.words(node["flags"]);
      return;
    }
    for (const auto& entry : node) validators[entry.first.Scalar()] = yaml.words(entry.second);
  }
};

class IcpcPackage {
 public:
  IcpcPackage(const fs::path& folder, ProblemFiles& files)
      : folder_(folder), yaml_(folder / "problem.yaml"), files_(files) {}

  void read(const GivenFiles& given) {
    files_.is_package = true;
    read_judging(given);
    read_limits();
    files_.validator_flags.clear();
    GroupFlags flags;
    read_settings(folder_ / "data", flags);
    for (const char* const group : {"secret", "sample"}) {
      read_group(folder_ / "data" / group, flags);
    }
    if (files_.tests.empty()) {
      throw Error(folder_.string() +
                  " has no tests: expected NAME.in in data/sample or data/secret");
    }
    for (const char* const name : {"input_validators", "input_format_validators"}) {
      for (const fs::path& path : programs_in(folder_ / name)) {
        files_.validators.push_back({{path}, Convention::icpc});
      }
    }
    read_accepted();
    refuse_constants_in(files_.solution.path);
    if (const fs::path code = folder_ / "include"; !entries_of(code).empty()) {
      files_.not_supplied = "the code in " + code.string();
    }
  }

 private:
  void read_judging(const GivenFiles& given) {
    const Words type = yaml_.words(yaml_.at({"type"}));
    const Words validation = yaml_.words(yaml_.at({"validation"}));
    const auto is = [&](const char* kind) {
      return has_word(type, kind) || has_word(validation, kind);
    };
    for (const char* const kind : {"multi-pass", "submit-answer"}) {
      if (is(kind)) {
        throw Error(fmt::format("{} is a {} problem, which flipcheck cannot judge",
                                folder_.string(), kind));
      }
    }
    const bool custom =
        is("custom") || is("interactive") || fs::exists(folder_ / "output_validator");
    if (!custom || (is("interactive") ? given.interactor : given.checker)) return;
    if (!is("interactive") && (given.exact || given.tolerance)) return;
    (is("interactive") ? files_.interactor : files_.checker) =
        HelperSource{{output_validator()}, Convention::icpc};
  }

  [[nodiscard]] fs::path output_validator() const {
    fs::path itself = folder_ / "output_validator";
    std::vector<fs::path> found =
        programs_in(fs::exists(itself) ? itself : folder_ / "output_validators");
    // Drafts of 2025-09 keep the program in a folder of its own in there.
    if (fs::exists(itself) && (found.size() != 1 || !fs::is_directory(found[0]))) return itself;
    if (found.size() == 1) return found[0];
    throw Error(
        fmt::format("{} needs its own output validator: expected one program in {}, found {}",
                    folder_.string(), (folder_ / "output_validators").string(), found.size()));
  }

  void read_limits() {
    const auto mib = [&](const char* key, double most, double usual) {
      return static_cast<int>(
          std::ceil(yaml_.number(yaml_.at({"limits", key}), most).value_or(usual)));
    };
    files_.limits.memory_mib = mib("memory", 1 << 20, 2048);
    files_.limits.output_mib = mib("output", 4096, 8);

    auto seconds = yaml_.number(yaml_.at({"limits", "time_limit"}), 3600);
    if (!seconds) seconds = seconds_in(folder_ / ".timelimit", "");
    if (!seconds) seconds = seconds_in(folder_ / "domjudge-problem.ini", "timelimit");
    if (seconds) {
      files_.limits.seconds = *seconds;
      return;
    }
    const bool legacy = !yaml_.at({"problem_format_version"}).Scalar().starts_with("20");
    const YAML::Node multiplier =
        legacy ? yaml_.at({"limits", "time_multiplier"})
               : yaml_.at({"limits", "time_multipliers", "ac_to_time_limit"});
    files_.time_multiplier = yaml_.number(multiplier, 1000).value_or(legacy ? 5 : 2);
  }

  static void read_settings(const fs::path& group, GroupFlags& flags) {
    for (const char* const name : {"testdata.yaml", "test_group.yaml"}) {
      flags.read(YamlFile(group / name));
    }
  }

  void read_group(const fs::path& group, GroupFlags flags) {
    read_settings(group, flags);
    for (const TestFile& test : tests_in(group)) add_test(test, flags);
    for (const fs::path& inner : entries_of(group)) {
      if (inner.extension() == ".files") {
        files_.not_supplied = "the files in " + inner.string();
      } else if (fs::is_directory(inner)) {
        read_group(inner, flags);
      }
    }
  }

  void add_test(const TestFile& test, GroupFlags flags) {
    flags.read(YamlFile(fs::path(test.input).replace_extension(".yaml")));
    files_.tests.push_back(test);
    if (!flags.arguments.empty()) files_.not_supplied = "the `args` of " + test.input.string();

    Words& checker = files_.checker_flags[test.input] = yaml_.words(yaml_.at({"validator_flags"}));
    checker.insert(checker.end(), flags.checker.begin(), flags.checker.end());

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
    std::vector<fs::path> paths = programs_in(folder_ / "submissions/accepted");
    std::stable_partition(paths.begin(), paths.end(), is_c_or_cpp);
    for (const fs::path& path : paths) files_.accepted.push_back({path});
  }

  /// It would not build, which is no fault of its own.
  void refuse_constants_in(const fs::path& source) const {
    const YAML::Node constants = yaml_.at({"constants"});
    if (!constants.IsMap() || !fs::is_regular_file(source)) return;
    for (const auto& entry : constants) {
      if (!contains(read_text(source), "{{" + entry.first.Scalar())) continue;
      yaml_.refuse(
          entry.first,
          source.string() + " uses this constant, and flipcheck does not fill constants in");
    }
  }

  fs::path folder_;
  YamlFile yaml_;
  ProblemFiles& files_;
};

}  // namespace

void read_icpc_package(const fs::path& folder, const GivenFiles& given, ProblemFiles& files) {
  IcpcPackage(folder, files).read(given);
}

}  // namespace flipcheck
