// Sets of up to 64 squares, one bit each.
#pragma once

#include <cassert>
#include <cstdint>

namespace flipcheck {
namespace impl {

using Bitboard = std::uint64_t;

constexpr Bitboard bit(int square) { return Bitboard{1} << square; }
constexpr bool has(Bitboard set, int square) { return (set & bit(square)) != 0; }
constexpr Bitboard without_lowest(Bitboard set) { return set & (set - 1); }
constexpr int count(Bitboard set) { return __builtin_popcountll(set); }
constexpr bool is_odd(Bitboard set) { return __builtin_parityll(set) != 0; }

inline int lowest(Bitboard set) {
  assert(set != 0);
  return __builtin_ctzll(set);
}

}  // namespace impl
}  // namespace flipcheck
