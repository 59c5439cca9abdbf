// Values that are made from others: from earlier ones of the same case, or from the programs' own.
// Independent draws from a wide range never meet, and many bugs need them to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/engine/choices.hpp"
#include "harness/spec/generate/case_plan.hpp"

namespace flipcheck::spec {

/// It makes no choice and changes nothing unless the plan asks for it. What it gives is within the
/// field's range, and the sampler checks the rest.
class Relations {
 public:
  /// Keeps references.
  Relations(const Spec& spec, Choices& choices, const CasePlan& plan);

  /// Each returns nothing if the value is to be drawn as usual.
  std::optional<Int> number(int slot, const Range& range);
  std::optional<Int> size(const Field& field, const Range& range);

  /// Offers a value that was drawn as usual to later fields.
  void remember(const Field& field, Int value);

  /// Each may remake a list, from an earlier one or from itself, and keeps its length.
  void relate(std::vector<Int>& items, const Range& range);
  void relate(std::string& text, const Field& field);

 private:
  /// How many of a field's values in four come from each place.
  struct Rates {
    int reused = 0;
    int literal = 0;
  };

  Int reused();
  Int near_literal(const Range& range);
  void plant_word(std::string& text);

  Choices& choices_;
  const CasePlan& plan_;
  /// By slot.
  std::vector<Rates> rates_;
  std::vector<Int> numbers_;
  std::optional<Int> last_size_;
  std::vector<std::vector<Int>> arrays_;
  std::vector<std::string> strings_;
};

}  // namespace flipcheck::spec
