// Numbers the sets of one size from 0, in increasing order. C++20; never sent to a judge.
#pragma once

#include <array>
#include <cstdint>

#include "bits.hpp"

namespace flipcheck::impl {

/// kChoose[n][k] is the number of ways to choose k of n.
inline constexpr auto kChoose = [] {
  std::array<std::array<std::uint64_t, 65>, 65> choose{};
  choose[0][0] = 1;
  for (std::size_t n = 1; n < choose.size(); ++n) {
    choose[n][0] = 1;
    for (std::size_t k = 1; k <= n; ++k) choose[n][k] = choose[n - 1][k - 1] + choose[n - 1][k];
  }
  return choose;
}();

inline std::uint64_t rank_of(Bitboard set) {
  std::uint64_t rank = 0;
  for (int nth = 1; set != 0; set = without_lowest(set), ++nth) rank += kChoose[lowest(set)][nth];
  return rank;
}

inline Bitboard set_with_rank(std::uint64_t rank, int size) {
  Bitboard set = 0;
  for (int square = 63; size > 0; --square) {
    if (kChoose[square][size] > rank) continue;
    rank -= kChoose[square][size--];
    set |= bit(square);
  }
  return set;
}

}  // namespace flipcheck::impl
