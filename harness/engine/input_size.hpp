// How large an input is, in each of the ways that can make it too much for a naive program.
#pragma once

#include <array>
#include <string_view>

namespace flipcheck {

/// It is read off the text, so it serves any source of cases.
struct InputSize {
  enum Measure {
    /// Numbers, and letters of other words.
    items,
    longest_line,
    largest_number,
    /// The first line's numbers follow, as that is where n, m and k stand.
    first_number,
    kMeasures = first_number + 4,
  };

  std::array<double, kMeasures> of{};

  /// Raises each measure to the other's, where that is larger.
  void include(const InputSize& other);
  /// Whether no measure is above the other's.
  [[nodiscard]] bool is_within(const InputSize& other) const;
};

InputSize size_of_input(std::string_view text);

}  // namespace flipcheck
