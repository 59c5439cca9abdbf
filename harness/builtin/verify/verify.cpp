#include "harness/builtin/verify/verify.hpp"

#include <fmt/format.h>

#include "harness/base/stopwatch.hpp"
#include "harness/builtin/verify/queries.hpp"
#include "harness/builtin/verify/style.hpp"
#include "harness/stress/caveats.hpp"

namespace flipcheck {
namespace {

Case generated_case(const Problem& problem, std::uint64_t seed, std::uint64_t index) {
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

}  // namespace

Verification verify(const Problem& problem, const std::vector<Case>& stored, std::uint64_t seed,
                    Budget generated, int jobs) {
  Cases cases{.stored = Suite::of(stored), .generate = [&](auto run_seed, auto index) {
                return generated_case(problem, run_seed, index);
              }};
  if (problem.id == "othello" || problem.id == "uva220") cases.extremes = extreme_simulator_inputs;
  const Plan plan{.seed = seed, .generated = generated, .jobs = jobs, .isolated = true};
  const Stopwatch clock;
  Evidence evidence;
  const std::optional<Failure> failure = search(cases, comparing_solvers(problem), plan, evidence);
  require_something_checked(evidence);
  Verification verification{evidence.compared(), clock.seconds(), std::nullopt};
  if (failure) verification.difference = shrunk_difference(problem, *failure);
  return verification;
}

}  // namespace flipcheck
