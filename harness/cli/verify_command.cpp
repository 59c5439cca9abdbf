#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/json.hpp"
#include "harness/base/stopwatch.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/sut/sut.hpp"
#include "harness/builtin/verify/sweeps.hpp"
#include "harness/builtin/verify/verify.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/input.hpp"

namespace flipcheck::cli {
namespace {

struct VerifyArguments : SearchOptions {
  std::string problem;
  std::vector<std::string> files;
  bool exhaustive = false;
};

constexpr double kSecondsForEachProblem = 2;

std::string status(bool agreed) {
  return agreed ? painted("ok  ", Colour::green) : painted("FAIL", Colour::red);
}

/// A malformed file is an error, unless the sides disagree about it, as on a saved parser fault.
Case named_case(const Problem& problem, const std::string& path) {
  try {
    return {display_name(path), read_judge_input(problem, path)};
  } catch (const FileError&) {
    if (!fs::is_regular_file(path) || fs::file_size(path) > kMebibyte) throw;
    Case test{path, read_file(path)};
    if (!find_difference(problem, test, Purpose::confirm)) throw;
    return test;
  }
}

class VerifyCommand {
 public:
  explicit VerifyCommand(const VerifyArguments& arguments) : arguments_(arguments) {
    for (const Problem& problem : problems()) {
      if (arguments.problem.empty() || &find_problem(arguments.problem) == &problem) {
        chosen_.push_back(&problem);
      }
    }
  }

  ExitCode run() {
    for (const Problem* problem : chosen_) check(*problem);
    if (arguments_.exhaustive) {
      for (const SweepPlan& plan : sweep_plans()) {
        const auto& ids = plan.problems;
        const bool wanted = arguments_.problem.empty() ||
                            std::count(ids.begin(), ids.end(), arguments_.problem) != 0;
        // A sweep runs impl/ in this process, which a fault that is already known might crash.
        if (wanted && agreed_) sweep(plan);
      }
    }
    const std::vector<std::string> skipped = sut::skipped_kernels();
    if (!skipped.empty()) {
      say(fmt::format("Skipped, as this CPU lacks them: {}\n", fmt::join(skipped, ", ")));
    }
    say(details_);
    if (arguments_.json) {
      print_json({{"ok", agreed_},
                  {"seed", seed_},
                  {"cases", cases_},
                  {"problems", problem_reports_},
                  {"sweeps", sweep_reports_},
                  {"skipped_kernels", skipped}});
    }
    return agreed_ ? kAllWell : kWrong;
  }

 private:
  void say(const std::string& text) const {
    if (!arguments_.json) fmt::print("{}", text);
    std::fflush(stdout);
  }

  [[nodiscard]] Budget budget() const {
    if (!arguments_.files.empty()) return {.cases = 0};
    if (arguments_.cases) return {.cases = *arguments_.cases};
    const auto share = static_cast<double>(chosen_.size());
    return {.seconds = arguments_.seconds ? *arguments_.seconds / share : kSecondsForEachProblem};
  }

  [[nodiscard]] std::vector<Case> stored_cases(const Problem& problem) const {
    if (arguments_.files.empty()) return corpus_of(problem);
    std::vector<Case> cases;
    for (const std::string& path : arguments_.files) {
      protect(path);
      cases.push_back(named_case(problem, path));
    }
    return cases;
  }

  Json report(const Problem& problem, const std::optional<Failure>& difference) {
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

  void check(const Problem& problem) {
    Verification result =
        flipcheck::verify(problem, stored_cases(problem), seed_, budget(), arguments_.jobs);
    std::vector<std::string> solvers;
    solvers.reserve(problem.solvers.size());
    for (const Solver& solver : problem.solvers) solvers.push_back(solver.name);
    const auto rate =
        static_cast<std::uint64_t>(static_cast<double>(result.cases) / result.seconds);
    say(fmt::format("{} {:8} {:>13} {:>8} cases/s  seed {}  kernels: {}\n",
                    status(!result.difference), problem.id, counted(result.cases, "case"),
                    grouped(rate), seed_, fmt::join(solvers, ", ")));
    agreed_ = agreed_ && !result.difference;
    cases_ += result.cases;
    problem_reports_.push_back({{"problem", problem.id},
                                {"cases", result.cases},
                                {"cases_per_second", rate},
                                {"kernels", solvers},
                                {"difference", report(problem, result.difference)}});
  }

  void sweep(const SweepPlan& plan) {
    const Stopwatch clock;
    Sweep result = plan.run(seed_, arguments_.jobs);
    const double seconds = clock.seconds();
    say(fmt::format("{} {:10} {:5.1f} s  {}\n", status(!result.fault), result.name, seconds,
                    result.fault.value_or(result.summary)));
    agreed_ = !result.fault;
    sweep_reports_.push_back(
        {{"sweep", result.name},
         {"cases", result.cases},
         {"seconds", seconds},
         {"valid_inputs", or_null(result.valid_inputs)},
         {"fault", or_null(result.fault)},
         {"difference", report(find_problem(plan.problems[0]), result.difference)}});
  }

  const VerifyArguments& arguments_;
  std::uint64_t seed_ = arguments_.seed.value_or(fresh_seed());
  std::vector<const Problem*> chosen_;
  bool agreed_ = true;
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
