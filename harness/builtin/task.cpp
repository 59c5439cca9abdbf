#include "harness/builtin/task.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/causes.hpp"
#include "harness/stress/budgets.hpp"

namespace flipcheck {
namespace {

Assessment compare_exactly(const Case& test, const std::string& output) {
  if (output == test.answer) return {};
  return {words_of(output) == words_of(*test.answer) ? Verdict::PE : Verdict::WA};
}

void explain_failure(const Problem& problem, const Failure& failure, const Probe& probe,
                     Explanation& explanation) {
  const std::string& input = failure.test.input;
  const std::string& expected = failure.test.answer.value();
  // Answers come from impl/, so the reference is asked before anyone is accused.
  if (problem.is_quick(input) && answer_of(problem.reference, input) != expected) {
    throw Error("its own two solvers disagree, which is a bug in flipcheck, on this input:\n" +
                input);
  }
  problem.explain(input, explanation.line ? failure.run.output : expected, explanation);
  if (explanation.line) {
    explanation.causes = proven_causes(problem, input, expected, failure.run.output);
  }
  if (!explanation.causes.empty() || !problem.probed_cause || failure.verdict == Verdict::UB) {
    return;
  }
  const Probe is_right = [&](const std::string& probed) {
    const std::optional<std::string> output = probe(probed);
    return output == answer_of(problem.reference, probed) ? output : std::nullopt;
  };
  if (const auto cause = problem.probed_cause(input, probe, is_right)) {
    explanation.causes.push_back(*cause);
  }
}

Cases cases_of(const Problem& problem, int subtask) {
  std::vector<Case> stored = corpus_of(problem);
  std::erase_if(stored, [&](const Case& test) {
    return subtask != 0 && !is_valid(problem, test.input, subtask);
  });
  const auto at = [&problem, stored](std::uint64_t index) {
    Case test = stored[index];
    test.origin = {Origin::Kind::stored, index};
    test.tests = games_in(problem, test.input);
    return test;
  };
  const auto generate = [&problem, subtask](std::uint64_t seed, std::uint64_t index) {
    Case test =
        generated_case(numbered_case(problem, seed, index, subtask, Packing::dense), seed, index);
    test.tests = games_in(problem, test.input);
    return test;
  };
  return {.stored = {stored.size(), at}, .generate = generate};
}

}  // namespace

Shrinking shrinking_of(const Problem& problem, int subtask) {
  const auto pass = [&problem](const Case& start, const Attempt& attempt) {
    problem.shrink(start.input, attempt);
  };
  const auto is_heavy = [&problem](char symbol) {
    return problem.heavy_symbols.find(symbol) != std::string::npos;
  };
  return {.passes = {{"the problem's own", pass, /*share=*/1}},
          .is_valid = [&problem, subtask](
                          const std::string& input) { return is_valid(problem, input, subtask); },
          .weight =
              [is_heavy](const std::string& input) {
                return static_cast<int>(std::count_if(input.begin(), input.end(), is_heavy));
              },
          .seconds = kBudgets.builtin_shrink_seconds};
}

Task task_of(const Problem& problem, int subtask) {
  const auto answer = [solve = default_solver(problem)](const Case& test) {
    return answer_of(solve, test.input);
  };
  return {.name = problem.id,
          .cases = cases_of(problem, subtask),
          .shrinking = shrinking_of(problem, subtask),
          .oracle = {.limits = problem.limits,
                     .answer = answer,
                     .check = compare_exactly,
                     .explain = std::bind_front(explain_failure, std::cref(problem))},
          .has_judges_tests = true,
          .subtasks = problem.subtasks,
          .narrowed = [&problem](int number) { return task_of(problem, number); }};
}

std::vector<Respelling> respellings_of(const Problem& problem, const std::optional<Case>& own_case,
                                       const std::string& as_saved) {
  const std::vector<Case> samples = samples_of(problem);
  if (!own_case && samples.empty()) return {};
  const Case& test = own_case ? *own_case : samples.back();
  const std::string answer = answer_of(default_solver(problem), test.input);
  std::vector<Respelling> respellings;
  if (own_case && as_saved != test.input) {
    respellings.push_back(
        {{test.name, as_saved, answer},
         test.name +
             " does not keep to the statement, so it was repaired, and that is what passed. "
             "On the file as it is saved, the solution fails. `flipcheck validate` says what is "
             "wrong with the file."});
  }
  respellings.push_back(
      {{test.name, replaced(test.input, "\n", "\r\n"), answer},
       "It fails when the input's lines end with CRLF. That is no fault by the statement, but "
       "some judges' files, and files saved on Windows, have it."});
  return respellings;
}

}  // namespace flipcheck
