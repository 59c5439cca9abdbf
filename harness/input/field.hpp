// What a statement would give one name, such as n, a_i or l_i, and what is known of its values.
#pragma once

#include <bitset>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "harness/input/id.hpp"
#include "harness/input/number.hpp"

namespace flipcheck::input {

/// A list has `times * count + plus` items.
struct Size {
  std::optional<FieldId> count{};
  int times = 1;
  int plus = 0;

  bool operator==(const Size&) const = default;
};

/// The outcomes that comparing two numbers can have.
struct Order {
  bool less = false;
  bool equal = false;
  bool greater = false;

  void note(Real a, Real b) { (a < b ? less : (a > b ? greater : equal)) = true; }
  [[nodiscard]] bool allows(Real a, Real b) const {
    return a < b ? less : (a > b ? greater : equal);
  }
};

/// A spec states these facts, and inference guesses them. They only choose what a pass tries.
struct Field {
  /// A column is on a line that is repeated on its own, as the l of "q lines of l r" is.
  enum class Place { single, column, array };

  /// For a growth table, as in "n = 3125".
  std::string name = "size";
  Place place = Place::single;
  /// The size of the list that a column or an array is in.
  Size size{};
  /// Whether the field numbered before it is always the word before it, and is no tag.
  bool has_left = false;
  /// A keyword, such as the one that tells the kind of a query.
  bool is_tag = false;
  bool is_text = false;
  /// The first field of the first list that it gives the size of.
  std::optional<FieldId> counts{};

  /// Its values lie between these. If nothing is known of them, `low` is above `high`.
  Real low = std::numeric_limits<Real>::max();
  Real high = std::numeric_limits<Real>::lowest();
  bool all_integers = true;
  std::bitset<256> alphabet{};
  /// How it compares with each other field, by that field's number.
  std::vector<Order> orders{};

  /// The fields that limit this one, as n limits k.
  std::vector<FieldId> limits{};
  /// Those of its limits in whose lists, or among whose vertices, it gives a position.
  std::vector<FieldId> indexes{};
  /// The first position: 0 or 1.
  int base = 1;
  /// Whether it is known to be an end of an edge. Any pair of indices may be one.
  bool is_vertex = false;

  /// Whether it is a number that can change while the layout stays as it is.
  [[nodiscard]] bool is_value() const { return !is_tag && !is_text && !counts && low <= high; }
  [[nodiscard]] const Order& against(FieldId other) const { return orders[other.number()]; }
};

}  // namespace flipcheck::input
