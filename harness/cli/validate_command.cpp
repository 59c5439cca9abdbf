#include <fmt/format.h>

#include "harness/base/files.hpp"
#include "harness/base/json.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/problem.hpp"
#include "harness/cli/commands.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::cli {
namespace {

struct ValidateArguments {
  std::string problem;
  std::optional<std::string> spec;
  std::vector<std::string> files;
  int subtask = 0;
  bool json = false;
};

/// Where a file first breaks the statement. Throws Error if it cannot be read.
using FileCheck = std::function<std::optional<spec::Violation>(const std::string& path)>;

FileCheck check_for_problem(const Problem& problem, int subtask) {
  require_subtask(problem, subtask);
  return [&problem, subtask](const std::string& path) -> std::optional<spec::Violation> {
    try {
      InputFile file(path, Decoding::bytes);
      problem.validate(file, subtask);
      return std::nullopt;
    } catch (const Violation& violation) {
      return spec::Violation{violation.line, violation.what()};
    }
  };
}

FileCheck check_for_spec(const std::string& text_or_file) {
  return [parsed = spec::load(text_or_file)](const std::string& path) {
    return violation_in(parsed, read_file(path), spec::Spacing::strict);
  };
}

/// `report` says what the files are held to.
ExitCode check_files(const FileCheck& check, const std::vector<std::string>& paths, bool json,
                     Json report) {
  ExitCode code = kAllWell;
  Json files = Json::array();
  for (const std::string& path : or_standard_input(paths)) {
    const std::string name = display_name(path);
    try {
      if (const std::optional<spec::Violation> violation = check(path)) {
        const auto& [line, message] = *violation;
        code = std::max(code, kWrong);
        files.push_back({{"file", name}, {"valid", false}, {"line", line}, {"error", message}});
        if (!json) fmt::print("{}:{}: {}\n", printable(name), line, message);
      } else {
        files.push_back({{"file", name}, {"valid", true}});
        if (!json) fmt::print("{}: valid\n", printable(name));
      }
    } catch (const Error& error) {
      code = kCannotDo;
      files.push_back(
          {{"file", name}, {"valid", false}, {"line", nullptr}, {"error", error.what()}});
      warn(fmt::format("flipcheck: {}", error.what()));
    }
  }
  report["valid"] = code == kAllWell;
  report["files"] = files;
  if (json) print_json(report);
  return code;
}

ExitCode run_validate(ValidateArguments arguments) {
  if (arguments.spec) {
    // With no PROBLEM, the first file has taken its place.
    if (!arguments.problem.empty()) {
      arguments.files.insert(arguments.files.begin(), arguments.problem);
    }
    return check_files(check_for_spec(*arguments.spec), arguments.files, arguments.json,
                       {{"problem", nullptr}, {"spec", *arguments.spec}});
  }
  if (arguments.problem.empty()) throw Error("PROBLEM or --spec is required");
  const Problem& problem = find_problem(arguments.problem);
  return check_files(check_for_problem(problem, arguments.subtask), arguments.files, arguments.json,
                     {{"problem", problem.id}});
}

}  // namespace

Command validate_command() {
  static ValidateArguments to;
  return {
      "validate",
      "Hold files to the statement, byte for byte",
      "flipcheck validate yinyang tests/*.in --subtask 3\n"
      "flipcheck validate --spec 'n=1..2e5; a[n]=-1e9..1e9' tests/*.in",
      {problem_option(to.problem), texts("FILE", to.files, "The inputs"),
       text("--spec", to.spec, "The input's layout and limits, in place of PROBLEM", "TEXT|FILE"),
       subtask_option(to.subtask, "Hold them to a subtask too").excludes("--spec"),
       json_option(to.json)},
      [] { return run_validate(to); }};
}

}  // namespace flipcheck::cli
