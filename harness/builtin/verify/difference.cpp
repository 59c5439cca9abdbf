#include "harness/builtin/verify/difference.hpp"

#include <fmt/format.h>

#include <sstream>

#include "harness/base/isolation.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/task.hpp"
#include "harness/report/drawing.hpp"
#include "harness/report/saved_failure.hpp"
#include "reference/lines.hpp"

namespace flipcheck {
namespace {

std::string tidied(const Problem& problem, const std::string& input) {
  std::istringstream in(input);
  try {
    return problem.tidy(in);
  } catch (const reference::InputError&) {
    return input;
  }
}

bool is_refusal(const Run& run) { return run.end == Run::End::exited && run.code == kRefused; }

}  // namespace

Failure shrunk_difference(const Problem& problem, Failure failure) {
  // The plain spelling is the clearest, if the fault is not in reading the others.
  const Case plain{failure.test.name, tidied(problem, failure.test.input)};
  if (plain.input != failure.test.input && is_valid(problem, plain.input) &&
      problem.is_quick(plain.input)) {
    const std::optional<Failure> again = find_difference(problem, plain, Purpose::confirm);
    if (again && again->same_way_as(failure)) failure = *again;
  }
  const Shrinking shrinking = is_valid(problem, failure.test.input)
                                  ? shrinking_of(problem)
                                  : Shrinking{.passes = {dropping_bytes()}};
  return shrink(shrinking, comparing_solvers(problem), std::move(failure)).failure;
}

std::optional<Failure> smallest_difference(const Problem& problem, const Case& test) {
  const std::optional<Failure> failure = find_difference(problem, test, Purpose::confirm);
  return failure ? std::optional(shrunk_difference(problem, *failure)) : std::nullopt;
}

std::string expected_text(const Failure& difference) {
  return difference.test.answer.value_or(difference.message);
}

std::string got_text(const Failure& difference) {
  const Run& run = difference.run;
  return run.succeeded() || is_refusal(run) ? run.output : describe_death(run);
}

fs::path save_difference(const Problem& problem, const Failure& difference,
                         const fs::path& folder) {
  return save(difference, stem_for(difference, folder, problem.id));
}

std::string command_to_verify(const Problem& problem, const fs::path& input,
                              const std::string& flipcheck) {
  return fmt::format("{} verify {} {}", shell_quoted(flipcheck), problem.id,
                     shell_quoted(input.string()));
}

std::string as_text(const Problem& problem, const Failure& difference,
                    const std::string& rerun_command) {
  const Case& test = difference.test;
  const Run& run = difference.run;
  const std::string& solver = difference.culprit;
  const std::string oracle = solver == "reference" ? "the stored answer" : "the reference";
  std::string text =
      fmt::format("{}: {} differs from {} on {}.\n\nSmallest input found:\n{}\n", problem.id,
                  solver, oracle, test.name, indented(abridged(printable(test.input), 40)));
  Explanation explanation;
  if (test.answer && run.succeeded()) {
    explanation.line = first_difference(*test.answer, run.output);
  } else {
    const std::string got = (is_refusal(run) ? "refuses line " : "") + got_text(difference);
    text += fmt::format("  {:10} {}\n  {:10} {}\n\n", "expected",
                        test.answer ? "answers" : "refuses line " + difference.message, solver,
                        run.succeeded() ? "answers" : got);
  }
  if (is_valid(problem, test.input)) problem.explain(test.input, run.output, explanation);
  return printable(fmt::format("{}{}\nRerun: {}\n", text, as_text(explanation), rerun_command));
}

}  // namespace flipcheck
