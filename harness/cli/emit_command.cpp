#include <fmt/format.h>

#include "harness/base/files.hpp"
#include "harness/base/resources.hpp"
#include "harness/builtin/problem.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct EmitArguments {
  std::string problem;
  std::string destination;
  bool simd = false;
};

ExitCode run_emit(const EmitArguments& arguments) {
  const std::string source = resource(fmt::format(
      "judge/{}{}.cpp", find_problem(arguments.problem).id, arguments.simd ? "-simd" : ""));
  if (arguments.destination.empty() || arguments.destination == "-") {
    fmt::print("{}", source);
  } else {
    write_file(arguments.destination, source);
  }
  return kAllWell;
}

}  // namespace

Command emit_command() {
  static EmitArguments to;
  return {"emit",
          "Print a one-file C++11 solution to send to a judge",
          "flipcheck emit yinyang --simd -o yinyang.cpp",
          {problem_option(to.problem).required(),
           flag("--simd", to.simd, "Add the AVX2 kernel, chosen at run time"),
           text("-o,--output", to.destination, "Write to a file", "FILE")},
          [] { return run_emit(to); }};
}

}  // namespace flipcheck::cli
