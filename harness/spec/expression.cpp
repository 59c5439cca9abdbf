#include "harness/spec/expression.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <utility>

namespace flipcheck::spec {
namespace {

Int saturated(Int value) { return std::clamp(value, -kInfinity, kInfinity); }

Int product(Int left, Int right) {
  const bool small = (magnitude_of(left) | magnitude_of(right)) <= INT64_MAX;
  if (small || left == 0 || magnitude_of(right) <= kInfinity / magnitude_of(left)) {
    return saturated(left * right);
  }
  return (left < 0) == (right < 0) ? kInfinity : -kInfinity;
}

Int quotient(Int left, Int right) {
  right = std::max<Int>(right, 1);
  if (magnitude_of(left) == kInfinity) return left;
  return left / right - (left % right < 0 ? 1 : 0);
}

Int raised(Int base, Int exponent) {
  if (base <= 1) return exponent == 0 ? 1 : base;
  Int result = 1;
  for (; exponent > 0 && result < kInfinity; --exponent) result = product(result, base);
  return result;
}

/// For an operation that is monotonic in each operand while the other stands still.
Range from_corners(Int (*operation)(Int, Int), const Range& left, const Range& right) {
  const Int first = operation(left.least, right.least);
  if (left.size() == 1 && right.size() == 1) return only(first);
  const auto [least, most] =
      std::minmax({first, operation(left.least, right.most), operation(left.most, right.least),
                   operation(left.most, right.most)});
  return {least, most};
}

/// While the quotient stays the same, a remainder is a plain difference.
Range remainders(const Range& left, const Range& right) {
  const Range any{0, std::max<Int>(right.most, 1) - 1};
  const Range times = from_corners(quotient, left, right);
  if (times.size() > 1 || right.least < 1) return any;
  const Range taken = times * right;
  return common_part(any, {left.least - taken.most, left.most - taken.least});
}

Range magnitudes(const Range& range) {
  return {magnitude_of(range.nearest(0)), saturated(std::max(-range.least, range.most))};
}

Range common_divisors(const Range& left, const Range& right) {
  if (left.size() > 1 || right.size() > 1) {
    const bool may_be_zero = left.least == 0 || right.least == 0;
    return {left.least == 0 && right.least == 0 ? 0 : 1,
            may_be_zero ? std::max(left.most, right.most) : std::min(left.most, right.most)};
  }
  Int divisor = left.least;
  for (Int rest = right.least; rest != 0;) rest = std::exchange(divisor, rest) % rest;
  return only(divisor);
}

}  // namespace

Range operator*(const Range& left, const Range& right) {
  return from_corners(product, left, right);
}

Range Expression::computed(const Slots& slots) const {
  const Range a = operands[0].range(slots);
  const Range b = operands[1].range(slots);
  switch (kind) {
    case Kind::plus: return {saturated(a.least + b.least), saturated(a.most + b.most)};
    case Kind::minus: return {saturated(a.least - b.most), saturated(a.most - b.least)};
    case Kind::times: return a * b;
    case Kind::over: return from_corners(quotient, a, b);
    case Kind::modulo: return remainders(a, b);
    case Kind::gcd: return common_divisors(magnitudes(a), magnitudes(b));
    case Kind::distance: return magnitudes({a.least - b.most, a.most - b.least});
    case Kind::power: return from_corners(raised, a, b);
    case Kind::min: return {std::min(a.least, b.least), std::min(a.most, b.most)};
    default: return {std::max(a.least, b.least), std::max(a.most, b.most)};
  }
}

SlotSet Expression::names() const {
  SlotSet found;
  if (kind == Kind::name) found.set(slot);
  for (const Expression& operand : operands) found |= operand.names();
  return found;
}

Expression constant(Int value, int places) { return {.value = value, .places = places}; }

Expression name_in(int slot, int places) {
  return {.kind = Expression::Kind::name, .slot = slot, .places = places};
}

Expression combined(Expression::Kind kind, Expression left, Expression right) {
  using Kind = Expression::Kind;
  if (kind != Kind::times && kind != Kind::over && kind != Kind::power) align(left, right);
  Expression result{.kind = kind, .places = left.places + (kind == Kind::times ? right.places : 0)};
  const bool known = left.kind == Kind::constant && right.kind == Kind::constant;
  result.operands.push_back(std::move(left));
  result.operands.push_back(std::move(right));
  return known ? constant(result({}), result.places) : std::move(result);
}

void align(Expression& left, Expression& right) {
  Expression& coarser = left.places < right.places ? left : right;
  const int missing = std::max(left.places, right.places) - coarser.places;
  if (missing > 0) coarser = std::move(coarser) * constant(power_of_ten(missing), missing);
}

Expression operator+(Expression left, Expression right) {
  return combined(Expression::Kind::plus, std::move(left), std::move(right));
}

Expression operator-(Expression left, Expression right) {
  return combined(Expression::Kind::minus, std::move(left), std::move(right));
}

Expression operator*(Expression left, Expression right) {
  return combined(Expression::Kind::times, std::move(left), std::move(right));
}

bool Condition::may_hold(const Slots& slots) const {
  const auto part_may_hold = [&](const Condition& part) { return part.may_hold(slots); };
  if (relation == Relation::any) return std::any_of(parts.begin(), parts.end(), part_may_hold);
  if (relation == Relation::all) return std::all_of(parts.begin(), parts.end(), part_may_hold);
  const Range a = left.range(slots);
  const Range b = right.range(slots);
  switch (relation) {
    case Relation::below: return a.least < b.most;
    case Relation::at_most: return a.least <= b.most;
    case Relation::equal: return a.least <= b.most && b.least <= a.most;
    default: return a.least != b.most || a.most != b.least;
  }
}

SlotSet Condition::names() const {
  SlotSet found = left.names() | right.names();
  for (const Condition& part : parts) found |= part.names();
  return found;
}

int last_of(const SlotSet& slots) {
  int slot = kMostSlots - 1;
  while (slot >= 0 && !slots[slot]) --slot;
  return slot;
}

}  // namespace flipcheck::spec
