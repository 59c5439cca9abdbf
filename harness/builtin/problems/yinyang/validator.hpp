// Holds a Yin-Yang input to the statement. C++17 with no library, as packages carry it.
#pragma once

#include <array>
#include <bitset>
#include <string>

#include "harness/builtin/problems/strict_lines.hpp"

namespace flipcheck {

/// Bit 4 × row + column, from 0.
struct StoneSets {
  unsigned black = 0;
  unsigned white = 0;

  [[nodiscard]] int empty_squares() const { return 16 - __builtin_popcount(black | white); }
};

inline unsigned neighbours_of(int square) {
  const unsigned at = 1U << square;
  return ((at & 0x7777) << 1 | (at & 0xeeee) >> 1 | at << 4 | at >> 4) & 0xffff;
}

/// The board before the last move, if that was on `square`.
inline StoneSets taken_back(StoneSets stones, int square) {
  const unsigned others = (stones.black | stones.white) & ~(1U << square);
  const unsigned reversed = neighbours_of(square);
  return {(stones.black ^ reversed) & others, (stones.white ^ reversed) & others};
}

/// The last stone placed has not been reversed, so it has the last mover's colour.
inline unsigned possible_last_moves(StoneSets stones) {
  return stones.empty_squares() % 2 == 1 ? stones.black : stones.white;
}

/// The colours follow from which stones are left, so each set of them is tried once.
inline bool unwinds(StoneSets stones, std::bitset<65536>& tried) {
  const unsigned placed = stones.black | stones.white;
  if (placed == 0) return true;
  if (tried[placed]) return false;
  tried[placed] = true;
  for (unsigned rest = possible_last_moves(stones); rest != 0; rest &= rest - 1) {
    if (unwinds(taken_back(stones, __builtin_ctz(rest)), tried)) return true;
  }
  return false;
}

inline bool play_can_reach(StoneSets stones) {
  // Each adjacent pair of stones was one reversal, which fixes the parity of the white ones.
  // This rules out half of all grids, and those are the ones that the search is slow on.
  const unsigned placed = stones.black | stones.white;
  const int pairs = __builtin_popcount(placed & (placed & 0x7777) << 1) +
                    __builtin_popcount(placed & placed << 4);
  const int white_moves = __builtin_popcount(placed) / 2;
  if ((pairs + white_moves + __builtin_popcount(stones.white)) % 2 != 0) return false;
  std::bitset<65536> tried;
  return unwinds(stones, tried);
}

/// The promise that a grid breaks, or null.
inline const char* broken_promise(StoneSets stones) {
  if (stones.empty_squares() == 0) return "the board is full, but an empty square is promised";
  if (!play_can_reach(stones)) return "play cannot reach this board, but the statement promises so";
  return nullptr;
}

inline int most_empty_squares(int subtask) {
  constexpr std::array<int, 5> kMost{16, 16, 6, 12, 16};
  return kMost.at(subtask);
}

inline StoneSets read_stone_sets(std::istream& in) {
  StrictLines lines(in);
  StoneSets stones;
  for (int square = 0; square < 16;) {
    const std::string& row = lines.next("a row: four of 0, 1 and 2, with one space between");
    lines.require(row.size() == 7 && row[1] == ' ' && row[3] == ' ' && row[5] == ' ');
    for (const char digit : {row[0], row[2], row[4], row[6]}) {
      lines.require(digit >= '0' && digit <= '2');
      if (digit != '0') (digit == '1' ? stones.black : stones.white) |= 1U << square;
      ++square;
    }
  }
  lines.expect_end();
  return stones;
}

inline void validate_yinyang(std::istream& in, int subtask) {
  const StoneSets stones = read_stone_sets(in);
  if (const char* const promise = broken_promise(stones)) throw Violation(1, promise);
  if (stones.empty_squares() > most_empty_squares(subtask)) {
    throw Violation(1, "subtask " + std::to_string(subtask) + " promises at most " +
                           std::to_string(most_empty_squares(subtask)) + " empty squares, found " +
                           std::to_string(stones.empty_squares()));
  }
}

}  // namespace flipcheck
