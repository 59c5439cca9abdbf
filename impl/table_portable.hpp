// Yin-Yang's table over sets of empty squares. A stone is reversed once for each neighbour that is
// filled later, so what the mover can still gain depends only on the set E of empty squares:
//   g(none) = 0,   g(E) = max over c in E of s(c, E) - g(E without c),
// where s is +1 if c has an even number of neighbours in E and -1 otherwise.
#pragma once

#include <algorithm>
#include <cstdint>

#include "bits.hpp"

namespace flipcheck {
namespace impl {

/// The empty squares, numbered from 0, and which of them touch.
struct EmptySquares {
  int size;
  Bitboard neighbours[64];
};

inline int stone_score(Bitboard empty_neighbours) { return is_odd(empty_neighbours) ? -1 : 1; }

/// A table entry is kEven - g. It is positive, and the mover's best child has the greatest one.
using Entry = std::uint8_t;
constexpr int kEven = 64;

inline int gain_of(Entry entry) { return kEven - entry; }

namespace portable {

/// The recurrence as it reads.
inline void fill_table(const EmptySquares& squares, Entry* table) {
  table[0] = kEven;
  for (Bitboard set = 1; set < bit(squares.size); ++set) {
    int best = -kEven;
    for (Bitboard rest = set; rest != 0; rest = without_lowest(rest)) {
      const int square = lowest(rest);
      const int score = stone_score(squares.neighbours[square] & set);
      best = std::max(best, score - gain_of(table[set ^ bit(square)]));
    }
    table[set] = static_cast<Entry>(kEven - best);
  }
}

}  // namespace portable
}  // namespace impl
}  // namespace flipcheck
