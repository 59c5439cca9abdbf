// Runs every solver of a problem against the reference on one input.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/builtin/cases.hpp"
#include "harness/builtin/problem.hpp"

namespace flipcheck {

struct Outcome {
  enum class Kind : char { answered = 'A', refused = 'R', died = 'D' };

  Kind kind = Kind::answered;
  /// The answer; or "line: why" for a refusal; or how the process ended.
  std::string text;

  bool operator==(const Outcome&) const = default;
};

Outcome outcome_of(const SolveFunction& solve, const std::string& input);

struct Difference {
  std::string solver;
  Outcome expected;
  Outcome got;
};

/// With `each_solver`, a crash or a hang is an outcome, at the price of a fork.
enum class Isolation { none, each_solver };

/// A stored answer stands in for the reference where that is slow, and is held to it elsewhere.
std::optional<Difference> find_difference(const Problem& problem, const Case& test,
                                          Isolation isolation = Isolation::none);

}  // namespace flipcheck
