#include <fmt/format.h>

#include "harness/base/files.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/problem.hpp"
#include "harness/cli/commands.hpp"
#include "harness/report/json.hpp"

namespace flipcheck::cli {
namespace {

struct ValidateArguments {
  std::string problem;
  std::vector<std::string> files;
  int subtask = 0;
  bool json = false;
};

ExitCode run_validate(const ValidateArguments& arguments) {
  const Problem& problem = find_problem(arguments.problem);
  require_subtask(problem, arguments.subtask);
  ExitCode code = kAllWell;
  Json files = Json::array();
  for (const std::string& path : or_standard_input(arguments.files)) {
    const std::string name = display_name(path);
    try {
      InputFile file(path, Decoding::bytes);
      problem.validate(file, arguments.subtask);
      files.push_back({{"file", name}, {"valid", true}});
      if (!arguments.json) fmt::print("{}: valid\n", printable(name));
    } catch (const Violation& violation) {
      code = std::max(code, kWrong);
      files.push_back({{"file", name},
                       {"valid", false},
                       {"line", violation.line},
                       {"error", violation.what()}});
      if (!arguments.json) {
        fmt::print("{}:{}: {}\n", printable(name), violation.line, violation.what());
      }
    } catch (const Error& error) {
      code = kCannotDo;
      files.push_back(
          {{"file", name}, {"valid", false}, {"line", nullptr}, {"error", error.what()}});
      warn(fmt::format("flipcheck: {}", error.what()));
    }
  }
  if (arguments.json) {
    print_json({{"problem", problem.id}, {"valid", code == kAllWell}, {"files", files}});
  }
  return code;
}

}  // namespace

Command validate_command() {
  static ValidateArguments to;
  return {"validate",
          "Hold files to the statement, byte for byte",
          "flipcheck validate yinyang tests/*.in --subtask 3",
          {problem_option(to.problem).required(), texts("FILE", to.files, "The inputs"),
           subtask_option(to.subtask, "Hold them to a subtask too"), json_option(to.json)},
          [] { return run_validate(to); }};
}

}  // namespace flipcheck::cli
