#include "harness/builtin/verify/compare.hpp"

#include <fmt/format.h>

#include "harness/builtin/sut/sut.hpp"
#include "harness/process/isolation.hpp"
#include "reference/lines.hpp"

namespace flipcheck {
namespace {

Outcome watched_outcome(const Solver& solver, const std::string& input) {
  constexpr double kLeastBytesASecond = 1e6;
  const Watchdog watchdog(1 + static_cast<double>(input.size()) / kLeastBytesASecond);
  return outcome_of(solver.solve, input);
}

Outcome isolated_outcome(const Solver& solver, const std::string& input) {
  const Isolated run = run_isolated([&] {
    const Outcome outcome = watched_outcome(solver, input);
    return static_cast<char>(outcome.kind) + outcome.text;
  });
  if (run.death) return {Outcome::Kind::died, *run.death};
  return {static_cast<Outcome::Kind>(run.result.at(0)), run.result.substr(1)};
}

}  // namespace

Outcome outcome_of(const SolveFunction& solve, const std::string& input) {
  try {
    return {Outcome::Kind::answered, answer_of(solve, input)};
  } catch (const reference::InputError& error) {
    return {Outcome::Kind::refused, fmt::format("{}: {}", error.line, error.what())};
  } catch (const Refusal& error) {
    return {Outcome::Kind::refused, fmt::format("{}: {}", error.line, error.what())};
  }
}

std::optional<Difference> find_difference(const Problem& problem, const Case& test,
                                          Isolation isolation) {
  Outcome expected{Outcome::Kind::answered, test.answer.value_or("")};
  if (!test.answer || problem.is_quick(test.input)) {
    const Outcome live = outcome_of(problem.reference, test.input);
    if (test.answer && live != expected) return Difference{"reference", expected, live};
    expected = live;
  }
  for (const Solver& solver : problem.solvers) {
    const Outcome got = isolation == Isolation::none ? watched_outcome(solver, test.input)
                                                     : isolated_outcome(solver, test.input);
    if (got != expected) return Difference{solver.name, expected, got};
  }
  return std::nullopt;
}

}  // namespace flipcheck
