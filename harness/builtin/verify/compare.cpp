#include "harness/builtin/verify/compare.hpp"

#include <fmt/format.h>

#include "harness/base/isolation.hpp"
#include "reference/lines.hpp"

namespace flipcheck {
namespace {

Run watched_outcome(const Solver& solver, const std::string& input) {
  constexpr double kLeastBytesASecond = 1e6;
  const Watchdog watchdog(1 + static_cast<double>(input.size()) / kLeastBytesASecond);
  return outcome_of(solver.solve, input);
}

Run isolated_outcome(const Solver& solver, const std::string& input) {
  Run run = run_isolated([&] {
    const Run outcome = watched_outcome(solver, input);
    return outcome.output + static_cast<char>(outcome.code);
  });
  if (run.succeeded()) {
    run.code = static_cast<unsigned char>(run.output.back());
    run.output.pop_back();
  }
  return run;
}

Failure difference_of(const std::string& solver, Case test, const Run& expected, Run got) {
  Verdict verdict = got.succeeded() ? Verdict::WA : Verdict::RE;
  if (got.timed_out()) verdict = Verdict::TLE;
  test.answer = expected.succeeded() ? std::optional(expected.output) : std::nullopt;
  return {verdict, std::move(test), std::move(got), solver,
          expected.succeeded() ? "" : expected.output};
}

}  // namespace

Run outcome_of(const SolveFunction& solve, const std::string& input) {
  try {
    return {.output = answer_of(solve, input)};
  } catch (const reference::InputError& error) {
    return {.code = kRefused, .output = fmt::format("{}: {}", error.line, error.what())};
  }
}

std::optional<Failure> find_difference(const Problem& problem, const Case& test, Purpose purpose) {
  Run expected{.output = test.answer.value_or("")};
  if (!test.answer || problem.is_quick(test.input)) {
    Run live = outcome_of(problem.reference, test.input);
    if (test.answer && !same_outcome(live, expected)) {
      return difference_of("reference", test, expected, live);
    }
    expected = std::move(live);
  }
  for (const Solver& solver : problem.solvers) {
    const Run got = purpose == Purpose::search ? watched_outcome(solver, test.input)
                                               : isolated_outcome(solver, test.input);
    if (!same_outcome(got, expected)) return difference_of(solver.name, test, expected, got);
  }
  return std::nullopt;
}

Judge comparing_solvers(const Problem& problem) {
  return [&](const Case& test, const Request& request) -> Trial {
    if (request.purpose == Purpose::shrink && !problem.is_quick(test.input)) return {};
    return {find_difference(problem, test, request.purpose)};
  };
}

}  // namespace flipcheck
