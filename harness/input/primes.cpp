#include <algorithm>
#include <array>

#include "harness/input/number.hpp"

namespace flipcheck::input {
namespace {

std::uint64_t product_modulo(std::uint64_t left, std::uint64_t right, std::uint64_t modulus) {
  __extension__ using Wide = unsigned __int128;
  return modulus <= UINT32_MAX ? left * right % modulus
                               : static_cast<std::uint64_t>(Wide{left} * right % modulus);
}

/// One round of the Miller-Rabin test, for an odd number that is no divisor of the base.
bool passes_for_prime(std::uint64_t number, std::uint64_t base) {
  std::uint64_t odd = number - 1;
  while (odd % 2 == 0) odd /= 2;
  std::uint64_t power = 1;
  for (std::uint64_t bits = odd; bits > 0; bits /= 2) {
    if (bits % 2 == 1) power = product_modulo(power, base, number);
    base = product_modulo(base, base, number);
  }
  if (power == 1) return true;
  for (; odd < number - 1; odd *= 2) {
    if (power == number - 1) return true;
    power = product_modulo(power, power, number);
  }
  return false;
}

}  // namespace

bool is_prime(Int number) {
  // As bases, all of these are proof below 2^64, and the first four below kFourBasesSuffice.
  constexpr std::array<std::uint64_t, 12> kSmallPrimes{2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  constexpr std::uint64_t kFourBasesSuffice = 3'215'031'751;
  if (number < 2 || number > UINT64_MAX) return false;
  const auto tested = static_cast<std::uint64_t>(number);
  for (const std::uint64_t prime : kSmallPrimes) {
    if (tested % prime == 0) return tested == prime;
  }
  const std::size_t bases = tested < kFourBasesSuffice ? 4 : kSmallPrimes.size();
  return std::all_of(kSmallPrimes.begin(), kSmallPrimes.begin() + bases,
                     [&](std::uint64_t base) { return passes_for_prime(tested, base); });
}

}  // namespace flipcheck::input
