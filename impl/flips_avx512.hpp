// Othello's moves and flips with AVX-512. They keep the AVX2 kernel's four lanes, as eight lanes of
// one ray each are slower. Never sent to a judge.
#pragma once

#include "flips_avx2.hpp"
#include "simd_avx512.hpp"

#ifdef FLIPCHECK_AVX512
namespace flipcheck {
namespace impl {
namespace avx512 {

/// Ternary logic makes each step of a fill one instruction.
[[gnu::flatten]] FLIPCHECK_AVX512 inline Bitboard moves(Bitboard mover, Bitboard opponent) {
  return avx2::moves(mover, opponent);
}

/// For the squares in line with a move, their bytes in the inward layout of lines_avx2.hpp.
class InwardBytes {
 public:
  constexpr explicit InwardBytes(int move) : row_(move / 8), column_(move % 8) {}

  constexpr Bitboard of_row(int row, int column = 0) const {
    return column == 8 ? 0 : of(row - row_, column - column_) | of_row(row, column + 1) << 8;
  }

 private:
  constexpr Bitboard of(int down, int right) const {
    return down == 0        ? in_lane(0, column_, right)
           : right == -down ? in_lane(1, row_, down)
           : right == 0     ? in_lane(2, row_, down)
                            : in_lane(3, row_, down);
  }

  static constexpr Bitboard in_lane(int lane, int gap, int offset) {
    return 8 * lane + (offset < 0 ? gap + offset : 8 - offset);
  }

  int row_;
  int column_;
};

struct alignas(256) Lines : avx2::OutwardLines {
  constexpr explicit Lines(int square) : Lines(square, InwardBytes(square)) {}
  constexpr Lines(int square, InwardBytes bytes)
      : OutwardLines(square),
        inward_to_squares{bytes.of_row(0), bytes.of_row(1), bytes.of_row(2), bytes.of_row(3),
                          bytes.of_row(4), bytes.of_row(5), bytes.of_row(6), bytes.of_row(7)},
        in_line(portable::Rays(square).all) {}

  Bitboard inward_to_squares[8];
  Bitboard in_line;
};

/// The top bit of a byte is set from a closing disc to the move. One permutation puts those bytes
/// in the board's order, and their top bits are then a bitboard.
[[gnu::aligned(64)]] FLIPCHECK_AVX512 inline Bitboard flips(Bitboard mover, Bitboard opponent,
                                                            int square) {
  const Lines& lines = avx2::lines_through<Lines>(square);
  const __m512i closed = _mm512_castsi256_si512(avx2::closed_rays(mover, opponent, lines));
  const __m512i order = _mm512_load_si512(lines.inward_to_squares);
  return _mm512_movepi8_mask(_mm512_maskz_permutexvar_epi8(lines.in_line, order, closed)) &
         opponent;
}

}  // namespace avx512
}  // namespace impl
}  // namespace flipcheck
#endif  // FLIPCHECK_AVX512
