// A spec as a model of inputs, for the passes that shrink them.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/input/model.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// A field has the number of its slot. Slot 0 is no part of an input, and stands for all keywords.
class DeclaredModel final : public input::InputModel {
 public:
  static constexpr input::FieldId kKeywords{0};

  explicit DeclaredModel(std::shared_ptr<const Spec> spec);

  [[nodiscard]] input::IdRange<input::FieldId> fields() const override {
    return {input::FieldId(0), input::FieldId(fields_.size())};
  }
  [[nodiscard]] const input::Field& field(input::FieldId id) const override {
    return fields_[id.number()];
  }
  /// Nothing unless the text is valid, blanks aside.
  [[nodiscard]] std::optional<input::Document> read(const input::Text& text) const override;
  /// Each number goes to a near one that is allowed, arrays are sorted or made distinct again, and
  /// lists that are now too long lose their ends. Sums, graphs and rows may be left broken.
  void repair(input::Edit& edit) const override;
  [[nodiscard]] bool admits(const std::string& input) const override;

  [[nodiscard]] const Spec& spec() const { return *spec_; }
  /// The repeat that starts at this offset in the spec.
  [[nodiscard]] const Repeat& repeat_at(std::size_t place) const { return *repeats_.at(place); }

  /// The conditions that can be decided once the field has its value, and that always come up then.
  [[nodiscard]] const std::vector<const Condition*>& conditions_on(int slot) const {
    return conditions_on_[slot];
  }

  /// An expression for the length of a list, with the fields that count it.
  struct Length {
    /// A name such as the m of m=n-1 is replaced by what it stands for.
    Expression items{};
    std::vector<int> counts{};
  };
  /// `written` is a field's `count`, a repeat's, or a string's `most` if that is exact.
  [[nodiscard]] const Length& length_of(const Expression& written) const {
    return lengths_.at(&written);
  }

 private:
  void describe(const Block& block, const input::Field& around);
  void describe(int slot, const input::Field& around);
  input::Size note_length(const Expression& written, int first_slot);
  [[nodiscard]] Expression resolved(Expression expression) const;
  void find_orders();

  std::shared_ptr<const Spec> spec_;
  std::vector<input::Field> fields_;
  std::map<std::size_t, const Repeat*> repeats_;
  std::map<const Expression*, Length> lengths_;
  std::vector<const Condition*> conditions_;
  std::vector<std::vector<const Condition*>> conditions_on_;
};

std::shared_ptr<input::InputModel> model_of(std::shared_ptr<const Spec> spec);

/// `expression` as `times * count + plus`, where the other names have the values in `slots`.
/// Nothing if it is not linear in `count`, or if those numbers are not small.
std::optional<input::Size> linear_size(const Expression& expression, int count, Slots& slots);

}  // namespace flipcheck::spec
