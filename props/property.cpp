#include "props/property.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cerrno>
#include <cstdlib>

#include "harness/base/files.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/task.hpp"

namespace flipcheck::props {
namespace {

/// Seeded, unless RC_PARAMS says otherwise.
const int kDefaults = setenv("RC_PARAMS", "seed=220 max_success=400 max_size=400", /*replace=*/0);

std::string any_input(const Problem& problem, int subtask) {
  const auto byte = rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint8_t>());
  const auto bytes = *rc::gen::container<std::vector<std::uint8_t>>(byte).as("choices");
  Choices choices(bytes);
  const Recipe recipe = any_recipe(choices, subtask);
  return generate(problem, choices, recipe);
}

Judge judge_of(const Rule& rule) {
  return judging_by([&](const std::string& input) -> std::optional<std::string> {
    try {
      return rule(input) ? std::nullopt : std::optional("The rule is broken");
    } catch (const std::exception& error) {
      return std::string("A solver throws \"") + error.what() + '"';
    }
  });
}

}  // namespace

void for_all_inputs(const std::string& problem_id, const Rule& rule, int subtask) {
  const Problem& problem = find_problem(problem_id);
  const testing::TestInfo& test = *testing::UnitTest::GetInstance()->current_test_info();
  const fs::path saved = fs::path("flipcheck-out") / (std::string(test.name()) + ".in");
  const Judge judge = judge_of(rule);
  std::optional<Failure> failure;
  const bool passed = rc::check([&] {
    const Trial trial = judge({.input = any_input(problem, subtask)}, {});
    if (trial.failure) failure = trial.failure;
    RC_ASSERT(!trial.failure);
  });
  if (passed) return;
  ASSERT_TRUE(failure) << "No input could be made.";
  if (is_valid(problem, failure->test.input, subtask)) {
    failure = shrink(shrinking_of(problem, subtask), judge, *failure).failure;
  }
  write_file(saved, failure->test.input);
  ADD_FAILURE() << failure->message << " on this input for " << problem.id << ", saved as " << saved
                << ":\n"
                << failure->test.input << "Rerun: " << program_invocation_name
                << " --gtest_filter=*" << test.name();
}

void for_all_solvers(const std::string& problem_id,
                     const std::function<bool(const SolveFunction&, const std::string&)>& rule,
                     int subtask) {
  const Problem& problem = find_problem(problem_id);
  std::vector<Solver> solvers = problem.solvers;
  solvers.push_back({"reference", problem.reference});
  for (const Solver& solver : solvers) {
    SCOPED_TRACE(solver.name);
    for_all_inputs(
        problem_id, [&](const std::string& input) { return rule(solver.solve, input); }, subtask);
  }
}

void require_classes(const std::string& problem, const std::map<std::string, Rule>& classes,
                     int subtask) {
  int inputs = 0;
  std::map<std::string, int> members;
  const auto count = [&](const std::string& input) {
    ++inputs;
    for (const auto& [name, belongs] : classes) members[name] += belongs(input) ? 1 : 0;
    return true;
  };
  for_all_inputs(problem, count, subtask);
  ASSERT_GT(inputs, 0);
  for (const auto& [name, size] : members) {
    fmt::print("{:5.1f}% of {} inputs have {}\n", 100.0 * size / inputs, problem, name);
    EXPECT_GT(size, 0) << "no input has " << name;
  }
}

std::vector<Implementation> all_implementations() {
  std::vector<Implementation> implementations = kernel_implementations();
  implementations.push_back(reference_implementation());
  return implementations;
}

}  // namespace flipcheck::props
