// The numbers of an input, held exactly.
#pragma once

namespace flipcheck::input {

/// A real is held as a whole number of its last decimal place.
__extension__ using Int = __int128;

constexpr Int power_of_ten(int exponent) {
  return exponent == 0 ? 1 : 10 * power_of_ten(exponent - 1);
}

constexpr Int magnitude_of(Int value) { return value < 0 ? -value : value; }

}  // namespace flipcheck::input
