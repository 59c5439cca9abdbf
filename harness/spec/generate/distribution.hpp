// How the numbers of one list are drawn. Uniform ones alone would miss most faults.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "harness/engine/choices.hpp"
#include "harness/spec/expression.hpp"

namespace flipcheck::spec {

Int uniform(Choices& choices, const Range& range);

enum class Pattern {
  uniform,
  lowest,
  highest,
  /// The bounds, zero, and their neighbours.
  edges,
  equal,
  few,
  /// One value, with another here and there.
  skewed,
  periodic,
  rising,
  falling,
  /// Any number of digits is as likely as another, and powers of two are common.
  scales,
  /// A few stretches of any length, each mostly of one value, as queries that fill and then drain.
  phases,
  /// Each kind of query in turn, twice over, in ever longer runs.
  growing_runs,
  libstdcxx_collisions,
  cpython_collisions,
};

/// The part of a range that is used. A narrow one makes values meet.
struct Window {
  enum class Anchor { zero, least, most };

  Anchor anchor = Anchor::zero;
  Int reach = kInfinity;

  [[nodiscard]] Range within(const Range& range) const;
};

Pattern any_pattern(Choices& choices);
Window any_window(Choices& choices, Int size);

class Distribution {
 public:
  Distribution() = default;
  Distribution(Choices& choices, Pattern pattern, Window window);

  /// Draws item `index` of `count`, from a range that is within the window already.
  Int draw(Choices& choices, const Range& range, std::int64_t index, std::int64_t count) const;

  Pattern pattern = Pattern::uniform;
  Window window{};

 private:
  Int in_phase(Choices& choices, const Range& range, std::int64_t index, std::int64_t count) const;

  /// Fractions of the range, which may differ from one number to the next. For phases, the first is
  /// that, and the others are the fractions of the list at which the value changes.
  std::array<std::uint64_t, 6> picks_{};
  int period_ = 2;
  /// One value of a phase in so many is uniform.
  int noise_ = 1;
};

/// Moves equal items apart, and all into `range`, keeping their order. They must fit.
void make_distinct(std::vector<Int>& items, const Range& range);

}  // namespace flipcheck::spec
