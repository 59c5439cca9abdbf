// Which values a field may take within its range: those of a set, the primes, and what the rules on
// an array's items leave. Reading, generating, enumerating and repairing all ask here.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

enum class From { least, most };

/// Finds the first value from one end of the range that the field may be and `is_open` allows.
/// `is_open` is asked about whole stretches, and may err towards yes for more than one value. The
/// stretches double while they are closed, so a long gap costs few questions. It may give up.
std::optional<Int> first_open(const Field& field, Range range, From from, const auto& is_open) {
  // Each candidate for a prime takes two questions, and below 2^64 no gap is longer than 1,550.
  int questions = field.prime ? 4096 : 256;
  for (Int step = 1; !range.empty() && questions > 0; --questions) {
    step = std::min(step, range.size());
    const Range part = from == From::least ? Range{range.least, range.least + step - 1}
                                           : Range{range.most - step + 1, range.most};
    if (!field.may_be(part) || !is_open(part)) {
      range = from == From::least ? Range{part.most + 1, range.most}
                                  : Range{range.least, part.least - 1};
      step *= 2;
    } else if (step == 1) {
      return part.least;
    } else {
      step /= 2;
    }
  }
  return std::nullopt;
}

/// Finds an open value near `wanted`. It looks below first, which cannot break a limit on a sum.
std::optional<Int> open_near(const Field& field, const Range& range, Int wanted,
                             const auto& is_open) {
  if (range.empty()) return std::nullopt;
  wanted = range.nearest(wanted);
  if (const auto below = first_open(field, {range.least, wanted}, From::most, is_open)) {
    return below;
  }
  if (const auto above = first_open(field, {wanted, range.most}, From::least, is_open)) {
    return above;
  }
  return first_open(field, range, From::least, is_open);
}

/// Returns the places of the set's members that are in the range.
Range ranks_in(const Field& field, const Range& range);
/// Returns how many letters of the text are among those that the string's rules count.
Int count_of_letters(const Field& field, std::string_view text);
/// Returns a rule of the field that cannot hold, or null.
const Condition* broken_rule_of(const Field& field, const Slots& slots);

/// The limits on the items of one array, given the values that came before it. It uses the slots of
/// a[i] and i, and leaves that of i at its widest, as the lookahead needs it.
class ItemLimits {
 public:
  ItemLimits(const Spec& spec, const Field& field, Int count, Slots& slots);
  ItemLimits(const ItemLimits&) = delete;
  ~ItemLimits();

  /// The range that holds all the items.
  [[nodiscard]] const Range& range() const { return range_; }
  /// Returns the range of the item with this `i`, which the calls below are then about.
  Range go_to(Int ordinal) {
    if (field_.parents && !field_.index_slot) return {range_.least, range_.least + ordinal - 1};
    return field_.index_slot ? go_to_any_of(only(ordinal)) : range_;
  }
  /// Makes the calls below about any item.
  void go_to_all() { go_to_any_of(ordinals_); }
  /// Returns a rule that none of these values can meet, or null.
  const Condition* broken_rule(const Range& values);
  bool allows(Int value) {
    return field_.may_be(only(value)) && broken_rule(only(value)) == nullptr;
  }
  std::optional<Int> first_allowed(const Range& range, From from);

  /// Changes items that are in order, and distinct if they must be, until each also keeps to the
  /// rules. Returns false if it finds no way.
  bool conform(std::vector<Int>& items);

 private:
  Range go_to_any_of(const Range& ordinals);
  bool fits(std::size_t at, Int value) { return go_to(at + 1).holds(value) && allows(value); }
  bool conform_in_order(std::vector<Int>& items, const std::vector<std::size_t>& order,
                        bool in_place);
  bool swap_into_place(std::vector<Int>& items);

  const Spec& spec_;
  const Field& field_;
  Slots& slots_;
  Range ordinals_;
  Range range_;
};

}  // namespace flipcheck::spec
