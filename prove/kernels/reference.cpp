// reference/ as a kernel. Proving it holds the solver's rules to the reference on every board.
#include <cstdint>

#include "reference/othello_rules.hpp"

using namespace flipcheck::reference;

namespace {

std::uint64_t bit_of(Square at) { return std::uint64_t{1} << (8 * (at.row - 1) + at.column - 1); }
Square square_of(int index) { return {index / 8 + 1, index % 8 + 1}; }

Board board_of(std::uint64_t black, std::uint64_t white) {
  Board board;
  for (int index = 0; index < 64; ++index) {
    board[square_of(index)] = black >> index & 1   ? Disc::black
                              : white >> index & 1 ? Disc::white
                                                   : Disc::none;
  }
  return board;
}

// As flipped_by, whose vector has a size that depends on the board, which the prover refuses.
std::uint64_t flipped(const Board& board, Square move) {
  std::uint64_t flips = 0;
  for (const Step step : kDirections) {
    const int run = bracketed(board, move, step, Disc::black);
    Square at = move + step;
    for (int n = 0; n < run && on_board(at); ++n, at = at + step) flips |= bit_of(at);
  }
  return flips;
}

}  // namespace

extern "C" std::uint64_t flipcheck_flips(std::uint64_t mover, std::uint64_t opponent, int square) {
  return flipped(board_of(mover, opponent), square_of(square));
}

extern "C" std::uint64_t flipcheck_moves(std::uint64_t mover, std::uint64_t opponent) {
  const Board board = board_of(mover, opponent);
  std::uint64_t moves = 0;
  for (int index = 0; index < 64; ++index) {
    const Square move = square_of(index);
    if (board[move] == Disc::none && flipped(board, move) != 0) moves |= bit_of(move);
  }
  return moves;
}
