// The few values that one walk of an enumeration gives to each field.
#pragma once

#include <string>
#include <vector>

#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// Whether the field counts towards an input's total size, which is what limits it in a walk.
bool adds_to_total(const Field& field);

struct Palette {
  struct Entry {
    /// They ascend and do not overlap. For a string, they are its lengths.
    std::vector<Range> numbers{};
    std::string initials{};
    std::string letters{};

    [[nodiscard]] bool holds(Int number) const;
    [[nodiscard]] const std::string& letters_at(std::size_t index) const {
      return index == 0 ? initials : letters;
    }
  };

  /// Takes `near_zero` letters, and that many numbers nearest zero, with `near_bounds` more at each
  /// bound. Sizes, indices and vertices keep their whole range, which is small in a small input.
  Palette(const Spec& spec, int near_zero, int near_bounds = 0);

  /// By slot.
  std::vector<Entry> entries;
  /// Whether some field lacks a number or a letter of its own.
  bool is_partial = false;
};

/// What kept a walk from the other inputs.
struct Cutoffs {
  /// The fields that could have taken a value from outside the palette.
  SlotSet values{};
  /// Whether the total size could have been larger.
  bool total = false;
};

/// Says "every input with n + q ≤ 5 and a in -1..1". It names only the limits that had an effect.
std::string claim_of(const Spec& spec, const Palette& palette, Int total, const Cutoffs& cutoffs);

}  // namespace flipcheck::spec
