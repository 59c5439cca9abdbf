// Chooses a package's tests: the corpus, and then generated cases.
#include <algorithm>

#include "harness/builtin/cases.hpp"
#include "harness/builtin/package/package.hpp"

namespace flipcheck {
namespace {

constexpr std::uint64_t kPackageSeed = 220;

void add_if_new(std::vector<Test>& tests, const std::string& label, const std::string& input) {
  const auto same = [&](const Test& test) { return test.input == input; };
  if (std::none_of(tests.begin(), tests.end(), same)) tests.push_back({label, input});
}

std::string label_of(const Case& stored) { return fs::path(stored.name).stem(); }

void add_small_and_large(const Problem& problem, Choices& choices, std::vector<Test>& tests) {
  for (const Case& stored : corpus_of(problem)) add_if_new(tests, label_of(stored), stored.input);
  constexpr std::size_t kSmallTests = 12;
  for (std::size_t n = 0; n < std::max(kSmallTests, problem.shapes.size()); ++n) {
    const Shape& shape = problem.shapes[n % problem.shapes.size()];
    add_if_new(tests, shape.name, generate(problem, choices, {{.size = 40}, 3, &shape}));
  }
  for (const int size : {20, 60, kLargestSize, kLargestSize}) {
    add_if_new(tests, "large", generate(problem, choices, {{.size = size}, kMostGames}));
  }
}

/// Each subtask holds those before it, so its further tests are ones that they cannot hold.
void add_subtask(const Problem& problem, int number, Choices& choices, std::vector<Test>& tests) {
  const std::size_t size = problem.subtasks[number - 1].last_test + 1;
  const auto offer = [&](const std::string& label, const std::string& input) {
    const bool belongs = is_valid(problem, input, number) && !is_valid(problem, input, number - 1);
    if (belongs && tests.size() < size) add_if_new(tests, label, input);
  };
  for (const Case& stored : corpus_of(problem)) offer(label_of(stored), stored.input);
  while (tests.size() < size) {
    const Shape shape = choices.pick(problem.shapes);
    offer(shape.name, generate(problem, choices, {{.subtask = number}, 1, &shape}));
  }
}

}  // namespace

std::vector<Test> tests_for(const Problem& problem) {
  std::vector<Test> tests;
  for (const Case& sample : samples_of(problem)) {
    tests.push_back({.label = "sample", .input = sample.input, .sample = true});
  }
  Choices choices(kPackageSeed);
  if (problem.subtasks.empty()) add_small_and_large(problem, choices, tests);
  for (int number = 2; number <= std::ssize(problem.subtasks); ++number) {
    add_subtask(problem, number, choices, tests);
  }
  for (Test& test : tests) test.answer = answer_of(default_solver(problem), test.input);
  return tests;
}

}  // namespace flipcheck
