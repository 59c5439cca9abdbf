// Perfect play in 4x4 Yin-Yang, from a table that is computed for each input.
#pragma once

#include "judge.hpp"
#include "table_avx2.hpp"
#include "table_portable.hpp"

namespace flipcheck {
namespace impl {

/// Bit 4 * row + column, from 0.
struct Stones {
  Bitboard black;
  Bitboard white;
};

constexpr int kGridSquares = 16;
constexpr Bitboard kGrid = 0xffff;

inline Bitboard empty_of(Stones stones) { return kGrid ^ (stones.black | stones.white); }

/// The squares with an odd number of neighbours in `set`: for one square, its neighbours.
inline Bitboard odd_neighbours(Bitboard set) {
  const Bitboard left_columns = 0x7777;
  return (((set & left_columns) << 1) ^ ((set >> 1) & left_columns) ^ (set << 4) ^ (set >> 4)) &
         kGrid;
}

/// Black's stones minus White's at the end, given what the side to move gains from now on.
inline int final_margin(Stones stones, int gain) {
  const Bitboard empty = empty_of(stones);
  const Bitboard placed = kGrid ^ empty;
  const Bitboard ends_black = (stones.black ^ odd_neighbours(empty)) & placed;
  return 2 * count(ends_black) - count(placed) + (is_odd(placed) ? -gain : gain);
}

inline EmptySquares renumber(Bitboard empty) {
  EmptySquares squares{};
  for (Bitboard rest = empty; rest != 0; rest = without_lowest(rest)) {
    Bitboard& renumbered = squares.neighbours[squares.size++];
    for (Bitboard near = odd_neighbours(bit(lowest(rest))) & empty; near != 0;
         near = without_lowest(near)) {
      renumbered |= bit(count(empty & (bit(lowest(near)) - 1)));
    }
  }
  return squares;
}

/// g for every subset of `empty`, indexed by the squares' ranks within `empty`.
class GainTable {
 public:
  GainTable(Bitboard empty, Kernel kernel) {
    static_cast<void>(kernel);  // Unused where there is only one.
#ifdef FLIPCHECK_AVX2
    if (kernel != Kernel::portable) {
      avx2::fill_table(renumber(empty), entries_);
      return;
    }
#endif  // FLIPCHECK_AVX2
    portable::fill_table(renumber(empty), entries_);
  }

  int gain(Bitboard subset) const { return gain_of(entries_[subset]); }

 private:
  alignas(32) Entry entries_[bit(kGridSquares)];
};

inline int perfect_margin(Stones stones, Kernel kernel = default_kernel()) {
  const Bitboard empty = empty_of(stones);
  return final_margin(stones, GainTable(empty, kernel).gain(bit(count(empty)) - 1));
}

inline Stones read_stones(LineReader& in) {
  const char* const expected = "a row of the grid (4 of 0, 1 and 2)";
  Stones stones{};
  for (int square = 0; square < kGridSquares;) {
    const Item row = in.read_item();
    if (row.size != 4 && (square != 0 || row.size != kGridSquares)) in.refuse(expected);
    for (int column = 0; column < row.size; ++column, ++square) {
      const char digit = row.text[column];
      if (digit < '0' || digit > '2') in.refuse(expected);
      if (digit == '1') stones.black |= bit(square);
      if (digit == '2') stones.white |= bit(square);
    }
  }
  return stones;
}

inline void solve_yinyang(LineReader& in, Writer& out, Kernel kernel) {
  const int margin = perfect_margin(read_stones(in), kernel);
  out.put(margin > 0 ? "Meruem\n" : "Komugi\n");
  out.put_count((kGridSquares + margin) / 2);
  out.put(' ');
  out.put_count((kGridSquares - margin) / 2);
  out.put('\n');
}

}  // namespace impl
}  // namespace flipcheck
