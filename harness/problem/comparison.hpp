// Comparing an output with the answer, where there is no checker.
#pragma once

#include <optional>
#include <string_view>

#include "harness/stress/task.hpp"

namespace flipcheck {

/// By default it compares token by token.
struct Comparison {
  bool letter_case_counts = true;
  bool white_space_counts = false;
  /// A number is right if it is within either of these.
  std::optional<double> absolute_error{};
  std::optional<double> relative_error{};

  static Comparison exact() { return {.white_space_counts = true}; }
  static Comparison within(double error) {
    return {.absolute_error = error, .relative_error = error};
  }
  /// ICPC's default output validator. Throws Error for a flag that it does not take.
  static Comparison of_icpc(const Words& flags);

  [[nodiscard]] bool is_tolerant() const { return absolute_error || relative_error; }
  [[nodiscard]] Assessment check(std::string_view output, std::string_view answer) const;
  /// The lines of the first wrong token, even if tolerated ones differ before it.
  [[nodiscard]] std::optional<LineDifference> first_wrong_token(std::string_view output,
                                                                std::string_view answer) const;
};

/// Reads a finite decimal number, and so never NaN. A long double holds any 64-bit integer exactly.
std::optional<long double> number_in(std::string_view word);

/// Whether a token is NaN, as some language prints it.
bool holds_nan(std::string_view text);

}  // namespace flipcheck
