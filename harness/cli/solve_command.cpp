#include <ostream>

#include "harness/base/descriptor.hpp"
#include "harness/builtin/input_files.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct SolveArguments {
  std::string problem;
  std::string file = "-";
  std::string with = "impl";
};

/// Holds back the last MiB, so that any ordinary input that is refused prints no partial answer.
class HeldOutput : public std::streambuf {
 public:
  HeldOutput() { setp(held_.data(), held_.data() + held_.size()); }

  void release() {
    const auto size = static_cast<std::size_t>(pptr() - pbase());
    if (std::fwrite(pbase(), 1, size, stdout) != size) fail_with_errno("cannot write the answer");
    setp(pbase(), epptr());
  }

 protected:
  int_type overflow(int_type byte) override {
    release();
    return sputc(traits_type::to_char_type(byte));
  }

 private:
  std::vector<char> held_ = std::vector<char>(kMebibyte);
};

ExitCode run_solve(const SolveArguments& arguments) {
  const Problem& problem = find_problem(arguments.problem);
  const SolveFunction solver =
      arguments.with == "impl" ? default_solver(problem) : problem.reference;
  HeldOutput held;
  std::ostream out(&held);
  out.exceptions(std::ios::badbit);
  read_leniently(arguments.file, [&](std::istream& in) { solver(in, out); });
  held.release();
  return kAllWell;
}

}  // namespace

Command solve_command() {
  static SolveArguments to;
  return {
      "solve",
      "Print the answer to an input",
      "flipcheck solve uva220 games.in\n"
      "echo 1002000000010000 | flipcheck solve yinyang --with reference",
      {problem_option(to.problem).required(), text("FILE", to.file, "The input"),
       text("--with", to.with, "Which side answers (default: impl)").one_of({"impl", "reference"})},
      [] { return run_solve(to); }};
}

}  // namespace flipcheck::cli
