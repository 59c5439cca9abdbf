// Draws the values of one case, field by field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/spec/generate/case_plan.hpp"
#include "harness/spec/generate/lookahead.hpp"
#include "harness/spec/generate/relations.hpp"
#include "harness/spec/items.hpp"

namespace flipcheck::spec {

/// Which row of how many.
struct Position {
  std::int64_t index = 0;
  std::int64_t count = 1;
};

/// Each draw leaves its result in the field's slot, or gives nothing and sets `violated`.
class Sampler {
 public:
  Sampler(const Spec& spec, const Lookahead& lookahead, Choices& choices, const CasePlan& plan);

  /// Draws new distributions for these slots, which last through the rows of a repeat.
  void draw_distributions(int first_slot, int end_slot);
  /// Makes the next test of a pack independent of those before it.
  void start_another_test();
  /// Makes these slots' distributions plainer and wider, after rows that came to nothing.
  void loosen(int first_slot, int end_slot);

  /// For a string, this draws its length.
  std::optional<Int> number(int slot, Position row);
  std::optional<std::vector<Int>> array(int slot);
  std::string letters(int slot, std::int64_t length);
  /// Changes as few letters as the rules on their count ask. Returns false if it finds no way.
  bool conform(const Field& field, std::string& text);
  std::size_t line(const Choice& choice, Position row);
  TreeShape tree_shape();

  /// Whether the slot can take this value, which it then has.
  bool takes(int slot, Int value);

  Slots slots;
  const Constraint* violated = nullptr;

 private:
  Distribution any_distribution(const Field& field);
  /// Now and then, a list leaves the distribution of the rows before it.
  Distribution distribution_of_list(int slot);
  [[nodiscard]] Range window_of(const Field& field, const Distribution& distribution,
                                const Range& range) const;
  Int value_in(int slot, const Distribution& distribution, const Range& range, const Range& window,
               Position place);
  Int size_in(int slot, const Range& range);
  Range size_range(int slot, Range range);
  Int rounded(const Field& field, const Range& range, Int value) const;
  std::vector<Int> items(int slot, ItemLimits& limits, std::int64_t count);
  void move_total(int slot, ItemLimits& limits, std::vector<Int>& items);
  /// Returns a value near `wanted` that leaves the rest of the spec a chance.
  std::optional<Int> open_value(int slot, const Field& field, const Range& range, Int wanted);
  template <class List>
  void vary(List& list, const auto& draw_one);

  const Spec& spec_;
  const Lookahead& lookahead_;
  Choices& choices_;
  CasePlan plan_;
  std::optional<Relations> relations_;
  /// Most fields share this window, so that a target is among an array's values.
  Window window_;
  /// Reals that are whole numbers meet far more often.
  bool whole_reals_ = false;
  std::vector<Distribution> distributions_;
};

}  // namespace flipcheck::spec
