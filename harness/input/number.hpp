// The numbers of an input, read and written exactly.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace flipcheck::input {

/// A real is held as a whole number of its last decimal place.
__extension__ using Int = __int128;

/// For comparing numbers whose decimals differ. It holds any 64-bit integer exactly.
using Real = long double;

/// A word with more digits is text. This leaves room to add a hundred such numbers in an Int.
inline constexpr int kMostDigits = 36;

constexpr Int power_of_ten(int exponent) {
  return exponent == 0 ? 1 : 10 * power_of_ten(exponent - 1);
}

constexpr Int magnitude_of(Int value) { return value < 0 ? -value : value; }

/// What a word of an input says.
struct Word {
  /// In units of the last decimal: 1.50 is 150. It is 0 for text.
  Int units = 0;
  std::uint32_t size = 0;
  int decimals = 0;
  /// Only as a program would print one: "007" and "+1" are text.
  bool is_number = false;

  [[nodiscard]] bool is_integer() const { return is_number && decimals == 0; }
  [[nodiscard]] Real number() const;
  /// The units of `value`, were it written with as many decimals as this word. It saturates.
  [[nodiscard]] Int units_of(Real value) const;
};

Word read_word(std::string_view spelling);

/// "-12", or "-0.012" with three decimals.
std::string spelled(Int units, int decimals = 0);

/// The number must be below 2^64 to be found prime.
bool is_prime(Int number);

}  // namespace flipcheck::input
