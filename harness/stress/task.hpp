// All that a stress run knows of a problem, whoever made it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/engine/shrinking.hpp"
#include "harness/stress/oracle.hpp"

namespace flipcheck {

/// Subtasks are numbered from 1, and each holds those before it. 0 stands for the whole problem.
struct Subtask {
  std::string constraint;
  int points = 0;
  /// The judge's tests in it, numbered from 0, both ends included.
  int first_test = 0;
  int last_test = 0;
  bool stored_only = false;
};

struct StressReport;

struct Task {
  std::string name{};
  Cases cases{};
  Shrinking shrinking{};
  Oracle oracle{};

  /// Whether the stored tests are all that a judge would run, so that to pass them is evidence
  /// enough for AC.
  bool has_judges_tests = false;
  /// Like `cases.generate`, but every case is small. It is empty if there is no such way.
  decltype(Cases::generate) generate_small{};
  /// Adds the problem's notes, and throws Error if the verdict could be the problem's own fault.
  std::function<void(StressReport&)> review{};

  std::vector<Subtask> subtasks{};
  /// The same problem with only the inputs of one subtask. It is set if there are subtasks.
  std::function<Task(int subtask)> narrowed{};
  /// The failing case at about 1/64, 1/32 ... 1/2 of its size, to show how the time grows.
  std::function<std::vector<ScaledCase>(const Case& failing)> scaled{};
  /// Whether a spec or a validator vouches for those. Guesses may be timed, but accuse no one.
  bool scaled_cases_are_valid = false;
};

}  // namespace flipcheck
