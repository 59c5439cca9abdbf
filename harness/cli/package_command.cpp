#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/builtin/package/package.hpp"
#include "harness/cli/commands.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/report/json.hpp"

namespace flipcheck::cli {
namespace {

struct PackageArguments {
  std::string problem;
  std::string format;
  std::string destination;
  bool force = false;
  bool json = false;
};

ExitCode run_package(const PackageArguments& arguments) {
  const Problem& problem = find_problem(arguments.problem);
  defer_interrupts();
  const std::vector<Test> tests = tests_for(problem);
  const Folder files = lay_out(problem, tests, arguments.format);
  const fs::path folder = write_folder(arguments.destination, files, arguments.force);

  const std::string name = folder.filename();
  if (arguments.format == "icpc" &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    fmt::print(stderr, "Note: ICPC tools want a folder named with a-z and 0-9 only, not \"{}\".\n",
               printable(name));
  }
  if (arguments.json) {
    print_json({{"problem", problem.id},
                {"format", arguments.format},
                {"folder", arguments.destination},
                {"tests", tests.size()},
                {"files", files.size()}});
  } else {
    fmt::print("Wrote {} for {} to {} ({}, {}).\n", counted(tests.size(), "test"), problem.id,
               printable(arguments.destination), arguments.format, counted(files.size(), "file"));
  }
  return kAllWell;
}

}  // namespace

Command package_command() {
  static PackageArguments to;
  return {"package",
          "Write tests, answers and limits for a judge",
          "flipcheck package yinyang --format icpc -o yinyang\n"
          "flipcheck package uva220 --format oj -o practice",
          {problem_option(to.problem).required(),
           text("--format", to.format, "The layout").required().one_of({"icpc", "oj", "tioj"}),
           text("-o,--output", to.destination, "The folder to make", "DIR").required(),
           flag("--force", to.force, "Replace the folder, and all that it holds"),
           json_option(to.json)},
          [] { return run_package(to); }};
}

}  // namespace flipcheck::cli
