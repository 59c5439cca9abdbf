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

/// For compilers without GCC's builtins.
namespace plain {

constexpr int count(Bitboard set) { return set == 0 ? 0 : 1 + count(without_lowest(set)); }
constexpr bool is_odd(Bitboard set) { return count(set) % 2 != 0; }
constexpr int lowest(Bitboard set) { return count(~set & (set - 1)); }

constexpr Bitboard upside_down(Bitboard set, int rows = 8) {
  return rows == 0 ? 0 : (set & 0xff) << (8 * (rows - 1)) | upside_down(set >> 8, rows - 1);
}

}  // namespace plain

#ifdef __GNUC__
constexpr int count(Bitboard set) { return __builtin_popcountll(set); }
constexpr bool is_odd(Bitboard set) { return __builtin_parityll(set) != 0; }

/// The eight bytes, which are an Othello board's rows, in the opposite order.
constexpr Bitboard upside_down(Bitboard set) { return __builtin_bswap64(set); }

inline int lowest(Bitboard set) {
  assert(set != 0);
  return __builtin_ctzll(set);
}
#else
using plain::count;
using plain::is_odd;
using plain::lowest;
using plain::upside_down;
#endif

}  // namespace impl
}  // namespace flipcheck
