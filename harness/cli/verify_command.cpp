#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>

#include "harness/base/json.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/sut/sut.hpp"
#include "harness/builtin/verify/verify.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct VerifyArguments : SearchOptions {
  std::string problem;
  std::vector<std::string> files;
  bool exhaustive = false;
};

std::string status(bool agreed) {
  return agreed ? painted("ok  ", Colour::green) : painted("FAIL", Colour::red);
}

class VerifyCommand {
 public:
  explicit VerifyCommand(const VerifyArguments& arguments) : arguments_(arguments) {}

  ExitCode run() {
    const bool agreed = verify({.problem = arguments_.problem,
                                .files = arguments_.files,
                                .seed = seed_,
                                .cases = arguments_.cases,
                                .seconds = arguments_.seconds,
                                .jobs = arguments_.jobs,
                                .exhaustive = arguments_.exhaustive},
                               {.on_problem = std::bind_front(&VerifyCommand::report_problem, this),
                                .on_sweep = std::bind_front(&VerifyCommand::report_sweep, this)});
    const std::vector<std::string> skipped = sut::skipped_kernels();
    if (!skipped.empty()) {
      say(fmt::format("Skipped, as this CPU lacks them: {}\n", fmt::join(skipped, ", ")));
    }
    say(details_);
    if (arguments_.json) {
      print_json({{"ok", agreed},
                  {"seed", seed_},
                  {"cases", cases_},
                  {"problems", problem_reports_},
                  {"sweeps", sweep_reports_},
                  {"skipped_kernels", skipped}});
    }
    return agreed ? kAllWell : kWrong;
  }

 private:
  void say(const std::string& text) const {
    if (!arguments_.json) fmt::print("{}", text);
    std::fflush(stdout);
  }

  Json report_difference(const Problem& problem, const std::optional<Failure>& difference) {
    if (!difference) return nullptr;
    const fs::path saved = save_difference(problem, *difference, arguments_.out);
    const std::string rerun = command_to_verify(problem, saved);
    details_ += '\n' + as_text(problem, *difference, rerun);
    return {{"solver", difference->culprit},
            {"origin", difference->test.name},
            {"input", difference->test.input},
            {"expected", expected_text(*difference)},
            {"got", got_text(*difference)},
            {"file", saved.string()},
            {"rerun", rerun}};
  }

  void report_problem(const Problem& problem, const Verification& result) {
    std::vector<std::string> solvers;
    solvers.reserve(problem.solvers.size());
    for (const Solver& solver : problem.solvers) solvers.push_back(solver.name);
    const auto rate =
        static_cast<std::uint64_t>(static_cast<double>(result.cases) / result.seconds);
    say(fmt::format("{} {:8} {:>13} {:>8} cases/s  seed {}  kernels: {}\n",
                    status(!result.difference), problem.id, counted(result.cases, "case"),
                    grouped(rate), seed_, fmt::join(solvers, ", ")));
    cases_ += result.cases;
    problem_reports_.push_back({{"problem", problem.id},
                                {"cases", result.cases},
                                {"cases_per_second", rate},
                                {"kernels", solvers},
                                {"difference", report_difference(problem, result.difference)}});
  }

  void report_sweep(const Problem& problem, const Sweep& result, double seconds) {
    say(fmt::format("{} {:10} {:5.1f} s  {}\n", status(!result.fault), result.name, seconds,
                    result.fault.value_or(result.summary)));
    sweep_reports_.push_back({{"sweep", result.name},
                              {"cases", result.cases},
                              {"seconds", seconds},
                              {"valid_inputs", or_null(result.valid_inputs)},
                              {"fault", or_null(result.fault)},
                              {"difference", report_difference(problem, result.difference)}});
  }

  const VerifyArguments& arguments_;
  std::uint64_t seed_ = arguments_.seed.value_or(fresh_seed());
  std::uint64_t cases_ = 0;
  std::string details_;
  Json problem_reports_ = Json::array();
  Json sweep_reports_ = Json::array();
};

ExitCode run_verify(const VerifyArguments& arguments) { return VerifyCommand(arguments).run(); }

}  // namespace

Command verify_command() {
  static VerifyArguments to;
  return {
      "verify", "Check every bitboard kernel against the reference",
      "flipcheck verify\n"
      "flipcheck verify replay games.in\n"
      "flipcheck verify yinyang --exhaustive",
      with_search_options(
          {problem_option(to.problem),
           texts("FILE", to.files, "Inputs to check in place of the corpus and generated cases"),
           flag("--exhaustive", to.exhaustive, "Also sweep every grid, every line and perft")},
          to),
      [] { return run_verify(to); }};
}

}  // namespace flipcheck::cli
