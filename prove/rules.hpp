// Othello's rule as the solver is given it. Bit 0 is row 1, column A.
#pragma once

#include "bit_vector.hpp"

namespace flipcheck::prove {

struct Board {
  BitVector mover;
  BitVector opponent;
};

inline BitVector only(int square) { return {64, std::uint64_t{1} << square}; }
inline BitVector no_squares() { return {64, 0}; }

inline bool on_board(int row, int column) {
  return row >= 0 && row < 8 && column >= 0 && column < 8;
}

inline Condition is_empty(const Board& board, int square) {
  return ~board.mover.bit(square) & ~board.opponent.bit(square);
}

/// The opposing discs that a disc on `square` would bracket in one direction.
inline BitVector bracketed(const Board& board, int square, int down, int right) {
  BitVector flipped = no_squares();
  BitVector run = no_squares();
  Condition unbroken = always();
  int row = square / 8 + down;
  int column = square % 8 + right;
  for (; on_board(row, column); row += down, column += right) {
    const int at = 8 * row + column;
    flipped = select(unbroken & board.mover.bit(at), run, flipped);
    unbroken = unbroken & board.opponent.bit(at);
    run = run | only(at);
  }
  return flipped;
}

inline BitVector flips_by_the_rules(const Board& board, int square) {
  BitVector flipped = no_squares();
  for (const int down : {-1, 0, 1}) {
    for (const int right : {-1, 0, 1}) {
      if (down != 0 || right != 0) flipped = flipped | bracketed(board, square, down, right);
    }
  }
  return flipped;
}

inline BitVector moves_by_the_rules(const Board& board) {
  BitVector moves = no_squares();
  for (int square = 0; square < 64; ++square) {
    const Condition legal = is_empty(board, square) & nonzero(flips_by_the_rules(board, square));
    moves = moves | select(legal, only(square), no_squares());
  }
  return moves;
}

}  // namespace flipcheck::prove
