#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/builtin/package/package.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/json.hpp"
#include "harness/process/interrupt.hpp"

namespace flipcheck::cli {

ExitCode package(const Arguments& arguments) {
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

}  // namespace flipcheck::cli
