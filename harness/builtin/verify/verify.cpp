#include "harness/builtin/verify/verify.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/error.hpp"
#include "harness/base/files.hpp"
#include "harness/base/stopwatch.hpp"
#include "harness/builtin/input_files.hpp"
#include "harness/builtin/verify/queries.hpp"
#include "harness/builtin/verify/style.hpp"

namespace flipcheck {
namespace {

Case case_to_verify(const Problem& problem, std::uint64_t seed, std::uint64_t index) {
  Case test{fmt::format("case {} of seed {}", index, seed),
            numbered_case(problem, seed, index, problem.quick_subtask, Packing::sparse)};
  // Both sides would refuse an invalid case alike, and it would pass without testing anything.
  if (const auto violation = violation_in(problem, test.input)) {
    throw Error(fmt::format("the generator is at fault: {} breaks a promise on line {}: {}",
                            test.name, violation->line, violation->what()));
  }
  Choices choices(~seed, index);
  if (choices.one_in(4)) {
    Style style = any_style(choices);
    if (choices.one_in(2)) style.damage = choices.bits();
    test.input = restyled(test.input, style);
  }
  return test;
}

/// A malformed file is an error, unless the sides disagree about it. A saved difference between
/// their parsers is such a file.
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

std::vector<Case> stored_cases(const Problem& problem, const std::vector<std::string>& files) {
  if (files.empty()) return corpus_of(problem);
  std::vector<Case> cases;
  for (const std::string& path : files) {
    protect(path);
    cases.push_back(named_case(problem, path));
  }
  return cases;
}

Budget budget_of_each_problem(const VerifyRequest& request) {
  constexpr double kDefaultSeconds = 2;
  if (!request.files.empty()) return {.cases = 0};
  if (request.cases) return {.cases = *request.cases};
  const auto chosen = static_cast<double>(request.problem.empty() ? problems().size() : 1);
  return {.seconds = request.seconds ? *request.seconds / chosen : kDefaultSeconds};
}

}  // namespace

Verification verify_problem(const Problem& problem, const std::vector<Case>& stored,
                            std::uint64_t seed, Budget generated, int jobs) {
  Cases cases{.stored = Suite::of(stored), .generate = [&](auto run_seed, auto index) {
                return case_to_verify(problem, run_seed, index);
              }};
  if (problem.id == "othello" || problem.id == "uva220") cases.extremes = extreme_simulator_inputs;
  const Plan plan{.seed = seed, .generated = generated, .jobs = jobs, .isolated = true};
  const Stopwatch clock;
  Evidence evidence;
  const std::optional<Failure> failure = search(cases, comparing_solvers(problem), plan, evidence);
  if (evidence.compared() == 0) throw Error("there was no case to run, so nothing was compared");
  Verification verification{evidence.compared(), clock.seconds(), std::nullopt};
  if (failure) verification.difference = shrunk_difference(problem, *failure);
  return verification;
}

bool verify(const VerifyRequest& request, const VerifyListener& listener) {
  const std::string only = request.problem.empty() ? "" : find_problem(request.problem).id;
  const auto is_chosen = [&](const std::string& id) { return only.empty() || id == only; };
  bool agreed = true;
  for (const Problem& problem : problems()) {
    if (!is_chosen(problem.id)) continue;
    const Verification verification =
        verify_problem(problem, stored_cases(problem, request.files), request.seed,
                       budget_of_each_problem(request), request.jobs);
    listener.on_problem(problem, verification);
    agreed = agreed && !verification.difference;
  }
  for (const SweepPlan& plan : sweep_plans()) {
    // A sweep runs impl/ in this process, which a fault that is already known might crash.
    if (!request.exhaustive || !agreed || std::ranges::none_of(plan.problems, is_chosen)) continue;
    const Stopwatch clock;
    const Sweep sweep = plan.run(request.seed, request.jobs);
    listener.on_sweep(find_problem(plan.problems[0]), sweep, clock.seconds());
    agreed = !sweep.fault;
  }
  return agreed;
}

}  // namespace flipcheck
