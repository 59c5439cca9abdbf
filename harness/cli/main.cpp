// The list of commands, and the mapping of failures to exit codes.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>
#include <cstdlib>

#include "harness/base/descriptor.hpp"
#include "harness/base/interrupt.hpp"
#include "harness/base/terminal.hpp"
#include "harness/builtin/sut/sut.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/describe_command.hpp"
#include "harness/cli/parser.hpp"
#include "harness/process/process.hpp"

namespace flipcheck::cli {
namespace {

Tool flipcheck_tool() {
  return {
      "Checks a fast program against a naive one, and shrinks the input on which they differ.",
      "Start with:\n"
      "  flipcheck stress sol.cpp --reference brute.py --gen gen.py    any problem\n"
      "  flipcheck stress uva220 mine.cpp                              a built-in one\n"
      "  flipcheck COMMAND --help                                      options and examples\n\n"
      "A missing FILE, or -, is standard input. FLIPCHECK_KERNEL=NAME forces a kernel.\n"
      "Exit codes: 0 all is well, 1 the thing under test is wrong, 2 flipcheck could not do it.",
      {stress_command(), spec_command(), gen_command(), validate_command(), list_command(),
       solve_command(), emit_command(), package_command(), kernel_command(), perft_command(),
       records_command(), analyse_command(), verify_command(), describe_command(flipcheck_tool)}};
}

void require_runnable_kernel() {
  const char* const forced = std::getenv("FLIPCHECK_KERNEL");
  if (forced == nullptr || *forced == '\0') return;
  std::vector<std::string> names;
  for (const sut::Kernel kernel : sut::runnable_kernels()) {
    names.push_back(sut::kernel_name(kernel));
    if (names.back() == forced) return;
  }
  throw Error(fmt::format("FLIPCHECK_KERNEL is \"{}\", but this CPU runs: {}", forced,
                          fmt::join(names, ", ")));
}

/// Undoes what a caller may have left us with.
void settle_in() {
  std::signal(SIGCHLD, SIG_DFL);  // If it is ignored, no child's exit code can be read.
  std::signal(SIGXFSZ, SIG_IGN);  // A write past `ulimit -f` then fails, and is cleaned up after.
  // A closed stream's number would go to the next file that we open. Using these still fails.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

int run_tool(const std::vector<std::string>& words) {
  settle_in();
  try {
    require_runnable_kernel();
    const int code = parse_and_run(flipcheck_tool(), words);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail_with_errno("cannot write");
    honour_interrupt();
    return code;
  } catch (const Interrupted& interrupted) {
    interrupted.end_process();
  } catch (const FileError& error) {
    warn(error.what());
  } catch (const std::bad_alloc&) {
    warn("flipcheck: out of memory");
  } catch (const std::exception& error) {
    warn(fmt::format("flipcheck: {}", error.what()));
  }
  return kCannotDo;
}

}  // namespace
}  // namespace flipcheck::cli

int main(int argc, char** argv) {
  flipcheck::supervise_if_asked(argv);
  return flipcheck::cli::run_tool({argv + 1, argv + argc});
}
