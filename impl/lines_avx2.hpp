// The shuffles and masks with which avx2::flips lays out the four lines through a square.
//
// A lane holds one line with a byte for each square, so one subtraction runs along both its rays.
// The move's own byte is the gap between them. For a move on the line's square 3:
//
//   byte       0  1  2  3  4  5  6  7
//   in line    0  1  2  .  4  5  6  7
//   outward    2  1  0  .  4  5  6  7    a borrow runs away from the move
//   inward     0  1  2  .  7  6  5  4    a borrow runs towards it
#pragma once

#include "rays.hpp"
#include "simd.hpp"

#ifdef FLIPCHECK_AVX2
namespace flipcheck {
namespace impl {
namespace avx2 {

constexpr Bitboard kEachByte = 0x0101010101010101;

/// One lane. A row is first copied into every byte, where its squares form a diagonal.
class Line {
 public:
  constexpr Line(int square, int lane) : row_(square / 8), column_(square % 8), lane_(lane) {}

  constexpr Bitboard gap() const { return Bitboard{0xff} << (8 * place()); }
  constexpr Bitboard outward_squares() const { return outward(squares()); }
  constexpr Bitboard inward_squares() const { return inward(squares()); }

  constexpr Bitboard board_to_outward() const {
    return is_row() ? kEachByte * row_ : outward(unshuffled());
  }
  constexpr Bitboard outward_to_inward() const { return inward(outward(unshuffled())); }
  /// By now a row is whole again in byte 0, and byte 1 is empty.
  constexpr Bitboard inward_to_board() const {
    return is_row() ? kEachByte ^ bit(8 * row_) : inward(unshuffled());
  }

 private:
  constexpr bool is_row() const { return lane_ == 0; }
  constexpr int place() const { return is_row() ? column_ : row_; }
  constexpr Bitboard squares() const {
    return is_row() ? line_through(9 * column_, 1, 1)
                    : line_through(8 * row_ + column_, 1, lane_ - 2);
  }

  /// A shuffle numbers the bytes of two lanes together.
  constexpr Bitboard unshuffled() const { return 0x0706050403020100 + lane_ % 2 * 8 * kEachByte; }

  constexpr Bitboard before_gap() const { return bit(8 * place()) - 1; }
  constexpr Bitboard outward(Bitboard bytes) const {
    return (bytes & ~before_gap()) | upside_down(bytes) >> 8 >> (8 * (7 - place()));
  }
  constexpr Bitboard inward(Bitboard bytes) const {
    return (bytes & (before_gap() | gap())) | upside_down(bytes) << 8 << (8 * place());
  }

  int row_;
  int column_;
  int lane_;
};

struct Lanes {
  Bitboard words[4];
};

constexpr Lanes lanes_of(int square, Bitboard (Line::*word)() const) {
  return {{(Line(square, 0).*word)(), (Line(square, 1).*word)(), (Line(square, 2).*word)(),
           (Line(square, 3).*word)()}};
}

/// What finds the discs that close a run.
struct OutwardLines {
  constexpr explicit OutwardLines(int square)
      : board_to_outward(lanes_of(square, &Line::board_to_outward)),
        outward_squares(lanes_of(square, &Line::outward_squares)),
        gap(lanes_of(square, &Line::gap)),
        outward_to_inward(lanes_of(square, &Line::outward_to_inward)) {}

  Lanes board_to_outward, outward_squares, gap, outward_to_inward;
};

/// Its size is a power of two, so that one shift finds a square's.
struct alignas(256) Lines : OutwardLines {
  constexpr explicit Lines(int square)
      : OutwardLines(square),
        inward_squares(lanes_of(square, &Line::inward_squares)),
        inward_to_board(lanes_of(square, &Line::inward_to_board)) {}

  Lanes inward_squares, inward_to_board;
  Lanes zeros{};  // An operand in memory costs no instruction, and clearing a register does.
};

template <class Row>
inline const Row& lines_through(int square) {
  // A 32-bit offset saves widening `square`, and one instruction is 3% of a call.
  const unsigned offset = static_cast<unsigned>(square) * unsigned{sizeof(Row)};
  const char* const table = reinterpret_cast<const char*>(BySquare<Row>::table);
  return *reinterpret_cast<const Row*>(table + offset);
}

}  // namespace avx2
}  // namespace impl
}  // namespace flipcheck
#endif  // FLIPCHECK_AVX2
