// A spec's arithmetic. It works on ranges, so it also tells what a name not yet drawn may become.
#pragma once

#include <algorithm>
#include <bitset>
#include <cstddef>
#include <string>
#include <vector>

#include "harness/input/number.hpp"

namespace flipcheck::spec {

using input::Int;
using input::magnitude_of;
using input::power_of_ten;
using input::spelled;

/// Arithmetic saturates here.
inline constexpr Int kInfinity = power_of_ten(37);

/// Both ends are included.
struct Range {
  Int least = 0;
  Int most = 0;

  [[nodiscard]] bool empty() const { return least > most; }
  [[nodiscard]] Int size() const { return most - least + 1; }
  [[nodiscard]] bool holds(Int value) const { return least <= value && value <= most; }
  [[nodiscard]] Int nearest(Int value) const { return std::max(least, std::min(most, value)); }
};

inline Range only(Int value) { return {value, value}; }
inline Range common_part(const Range& left, const Range& right) {
  return {std::max(left.least, right.least), std::min(left.most, right.most)};
}
Range operator*(const Range& left, const Range& right);

/// Each name has a slot, numbered in the order of the spec.
inline constexpr int kMostSlots = 128;
using Slots = std::vector<Range>;
using SlotSet = std::bitset<kMostSlots>;

struct Expression {
  enum class Kind {
    constant,
    name,
    plus,
    minus,
    times,
    over,
    modulo,
    power,
    min,
    max,
    gcd,
    distance
  };

  Kind kind = Kind::constant;
  Int value = 0;
  int slot = 0;
  int places = 0;
  std::vector<Expression> operands{};

  [[nodiscard, gnu::always_inline]] Range range(const Slots& slots) const {
    if (kind == Kind::constant) return only(value);
    return kind == Kind::name ? slots[slot] : computed(slots);
  }
  /// Returns the value, which needs each of its names to have only one.
  [[nodiscard]] Int operator()(const Slots& slots) const { return range(slots).least; }
  [[nodiscard]] Range computed(const Slots& slots) const;
  [[nodiscard]] SlotSet names() const;
};

Expression constant(Int value, int places = 0);
Expression name_in(int slot, int places = 0);
/// Division rounds down, so a remainder is never negative. A divisor must be positive, and neither
/// side of a power negative.
Expression combined(Expression::Kind kind, Expression left, Expression right);
/// Gives both the larger of their numbers of places.
void align(Expression& left, Expression& right);

Expression operator+(Expression left, Expression right);
Expression operator-(Expression left, Expression right);
Expression operator*(Expression left, Expression right);

struct Condition {
  /// The last two join `parts`, and have no sides.
  enum class Relation { below, at_most, equal, unequal, any, all };

  Expression left{};
  Relation relation = Relation::at_most;
  Expression right{};
  /// For messages, with its offset in the spec.
  std::string text{};
  std::size_t place = 0;
  std::vector<Condition> parts{};

  /// This is exact once each of its names has one value. Before that, false is certain and true is
  /// not.
  [[nodiscard]] bool may_hold(const Slots& slots) const;
  [[nodiscard]] SlotSet names() const;
};

/// Returns -1 for an empty set.
int last_of(const SlotSet& slots);

}  // namespace flipcheck::spec
