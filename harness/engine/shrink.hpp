// The one shrinker. A problem's passes offer candidates, and this decides what is kept.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "harness/engine/judge.hpp"
#include "harness/engine/shrinking.hpp"

namespace flipcheck {

/// The one order: shorter, then lighter by the problem's weight, then earlier byte for byte.
bool is_smaller(const Shrinking& shrinking, const std::string& input, const std::string& than);

struct Shrunk {
  enum class End { finished, out_of_time, interrupted, unconfirmed };

  /// It is valid, if the original was.
  Failure failure;
  /// Smaller still, from passes that guess at what is valid.
  std::optional<Failure> guessed{};
  End end = End::finished;

  [[nodiscard]] const Failure& smallest() const { return guessed ? *guessed : failure; }
};

/// Runs the passes in turn until none finds a smaller input that fails in the same way. It tries
/// one candidate at a time, so the result repeats unless time runs out. Ctrl-C keeps the smallest
/// so far, and is postponed.
Shrunk shrink(const Shrinking& shrinking, const Judge& judge, Failure failure);

/// Drops lines, then bytes. For input that need not be valid.
ShrinkPass dropping_bytes();

}  // namespace flipcheck
