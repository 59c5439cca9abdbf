#include "harness/builtin/verify/verify.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/base/stopwatch.hpp"

namespace flipcheck {
namespace {

struct StyledCase {
  Case plain;
  std::optional<Style> style;
};

StyledCase generated_case(const Problem& problem, std::uint64_t seed, std::uint64_t index) {
  StyledCase test{{fmt::format("case {} of seed {}", index, seed),
                   numbered_case(problem, seed, index, problem.quick_subtask, Packing::sparse)},
                  std::nullopt};
  // Both sides would refuse an invalid case alike, and it would pass without testing anything.
  if (const auto violation = violation_in(problem, test.plain.input)) {
    throw Error(fmt::format("the generator is at fault: {} breaks a promise on line {}: {}",
                            test.plain.name, violation->line, violation->what()));
  }
  Choices choices(~seed, index);
  if (choices.one_in(4)) {
    test.style = any_style(choices);
    if (choices.one_in(2)) test.style->damage = choices.bits();
  }
  return test;
}

}  // namespace

Verification verify(const Problem& problem, const std::vector<Case>& stored, std::uint64_t seed,
                    Budget generated, int jobs) {
  const Stopwatch clock;
  Verification verification;
  const auto run = [&](const Budget& budget, const auto& case_at) {
    const Tally tally = search_isolated(budget, jobs, [&](std::uint64_t index) {
      StyledCase test = case_at(index);
      if (test.style) test.plain.input = restyled(test.plain.input, *test.style);
      return !find_difference(problem, test.plain);
    });
    verification.cases += tally.first_failure ? *tally.first_failure + 1 : tally.cases;
    verification.seconds = clock.seconds();
    if (!tally.first_failure) return;
    const StyledCase test = case_at(*tally.first_failure);
    verification.finding = shrunk_finding(problem, test.plain, test.style);
    if (!verification.finding) {
      const Outcome unstable{Outcome::Kind::died, "failed once, and passed when run again"};
      verification.finding = {
          problem.id, test.plain.name, test.plain.input, {"impl", {}, unstable}};
    }
  };

  run({.cases = stored.size()}, [&](std::uint64_t index) { return StyledCase{stored[index], {}}; });
  if (!verification.finding && generated.cases > 0) {
    generated.seconds -= clock.seconds();
    run(generated, [&](std::uint64_t index) { return generated_case(problem, seed, index); });
  }
  if (verification.cases == 0) throw Error("no case was compared for " + problem.id);
  return verification;
}

}  // namespace flipcheck
