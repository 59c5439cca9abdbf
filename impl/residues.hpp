// The table without a sign for each move. An entry's residue mod 4 is fixed by the parities of its
// set's size and of its number of adjacent pairs. So an entry is the best child's entry mirrored
// about kEven, plus or minus one: whichever has that residue.
#pragma once

#include "table_portable.hpp"

namespace flipcheck {
namespace impl {

constexpr Entry kResidueMask = 3;

/// With its residue added: the entry of a set none of whose moves has been tried.
constexpr Entry kUntried = 124;

/// The mirror image of any entry e is kMirror - e - 1.
constexpr int kMirror = 2 * kEven + 1;

/// How residues differ, by XOR, when sets differ in `pairs` alone.
inline Entry pairs_change(Bitboard pairs) { return is_odd(pairs) ? 2 : 0; }

/// How the residue changes, by XOR, when a square with these empty neighbours joins or leaves.
inline Entry residue_change(Bitboard empty_neighbours) {
  return kResidueMask ^ pairs_change(empty_neighbours);
}

/// Gives each subset of the lowest `size` squares its residue, spreading from table[0].
inline void spread_residues(const EmptySquares& squares, int size, Entry* table) {
  for (int square = 0; square < size; ++square) {
    for (Bitboard set = 0; set < bit(square); ++set) {
      table[set + bit(square)] = table[set] ^ residue_change(squares.neighbours[square] & set);
    }
  }
}

/// The next greater set with as many squares.
inline Bitboard next_of_same_size(Bitboard set) {
  const Bitboard carried = set + bit(lowest(set));
  return carried | ((set ^ carried) >> (lowest(set) + 2));
}

}  // namespace impl
}  // namespace flipcheck
