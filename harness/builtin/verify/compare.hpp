// Runs every solver of a problem against the reference on one input.
#pragma once

#include <optional>
#include <string>

#include "harness/builtin/cases.hpp"
#include "harness/builtin/problem.hpp"
#include "harness/engine/judge.hpp"

namespace flipcheck {

/// As `solve` would end: with the answer as its output, or with this code and "line: why".
inline constexpr int kRefused = 2;
Run outcome_of(const SolveFunction& solve, const std::string& input);

inline bool same_outcome(const Run& one, const Run& other) {
  return one.end == other.end && one.code == other.code && one.output == other.output;
}

/// The culprit is the solver. If the reference refuses the input, its words are the message, and
/// there is no answer. A stored answer stands in for the reference where that is slow, and is held
/// to it elsewhere. A search runs the solvers in this process; otherwise each has one of its own.
std::optional<Failure> find_difference(const Problem& problem, const Case& test,
                                       Purpose purpose = Purpose::search);

/// find_difference, for the engine.
Judge comparing_solvers(const Problem& problem);

}  // namespace flipcheck
