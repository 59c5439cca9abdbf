// Draws the values of one case, field by field.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/spec/generate/lookahead.hpp"
#include "harness/spec/generate/recipe.hpp"

namespace flipcheck::spec {

/// Which row of how many.
struct Position {
  std::int64_t index = 0;
  std::int64_t count = 1;
};

/// Each draw leaves its result in the field's slot, or gives nothing and names the obstacle.
class Sampler {
 public:
  Sampler(const Spec& spec, const Lookahead& lookahead, Choices& choices, const Recipe& recipe);

  /// New styles for these slots, which last through the rows of a repeat.
  void draw_distributions(int first_slot, int end_slot);
  /// Plainer and wider ones, after rows that came to nothing.
  void loosen(int first_slot, int end_slot);

  /// For a string, its length.
  std::optional<Int> number(int slot, Position row);
  std::optional<std::vector<Int>> array(int slot);
  std::string letters(int slot, std::int64_t length);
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
  Range size_range(int slot, Range range);
  Int rounded(const Field& field, const Range& range, Int value) const;
  std::vector<Int> items(int slot, const Range& range, std::int64_t count);
  template <class List>
  void vary(List& list, const auto& draw_one);

  const Spec& spec_;
  const Lookahead& lookahead_;
  Choices& choices_;
  Recipe recipe_;
  /// Most fields share one, so that a target is among an array's values.
  Window window_;
  /// Reals that are whole numbers meet far more often.
  bool whole_reals_ = false;
  std::vector<Distribution> distributions_;
};

}  // namespace flipcheck::spec
