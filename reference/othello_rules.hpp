// Othello's rule on an 8×8 array. C++17, because problem packages carry it in their validators.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "disc.hpp"

namespace flipcheck::reference {

class Board {
 public:
  Disc& operator[](Square at) { return discs_.at(at.row - 1).at(at.column - 1); }
  Disc operator[](Square at) const { return discs_.at(at.row - 1).at(at.column - 1); }

 private:
  std::array<std::array<Disc, 8>, 8> discs_{};
};

inline constexpr std::array<Step, 8> kDirections{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// Every square, by row and then column.
inline const std::vector<Square>& all_squares() {
  static const std::vector<Square> squares = [] {
    std::vector<Square> list;
    for (int row = 1; row <= 8; ++row) {
      for (int column = 1; column <= 8; ++column) list.push_back({row, column});
    }
    return list;
  }();
  return squares;
}

inline bool on_board(Square at) {
  return at.row >= 1 && at.row <= 8 && at.column >= 1 && at.column <= 8;
}

inline int count(const Board& board, Disc colour) {
  int discs = 0;
  for (const Square at : all_squares()) {
    if (board[at] == colour) ++discs;
  }
  return discs;
}

/// The length of the opposing run that a disc on `from` would bracket along `step`.
inline int bracketed(const Board& board, Square from, Step step, Disc mover) {
  int run = 0;
  Square at = from + step;
  for (; on_board(at) && board[at] == opposite(mover); at = at + step) ++run;
  const bool closed = on_board(at) && board[at] == mover;
  return closed ? run : 0;
}

inline std::vector<Square> flipped_by(const Board& board, Square move, Disc mover) {
  std::vector<Square> flipped;
  for (const Step step : kDirections) {
    Square at = move;
    for (int run = bracketed(board, move, step, mover); run > 0; --run) {
      at = at + step;
      flipped.push_back(at);
    }
  }
  return flipped;
}

inline bool is_legal(const Board& board, Square move, Disc mover) {
  return board[move] == Disc::none && !flipped_by(board, move, mover).empty();
}

inline std::vector<Square> legal_moves(const Board& board, Disc mover) {
  std::vector<Square> moves;
  for (const Square at : all_squares()) {
    if (is_legal(board, at, mover)) moves.push_back(at);
  }
  return moves;
}

inline bool can_move(const Board& board, Disc mover) {
  for (const Square at : all_squares()) {
    if (is_legal(board, at, mover)) return true;
  }
  return false;
}

struct Game {
  Board board;
  Disc to_move = Disc::black;
};

inline Game opening() {
  Game game;
  game.board[{4, 4}] = game.board[{5, 5}] = Disc::white;
  game.board[{4, 5}] = game.board[{5, 4}] = Disc::black;
  return game;
}

inline void pass_if_stuck(Game& game) {
  if (!can_move(game.board, game.to_move)) game.to_move = opposite(game.to_move);
}

inline void play(Game& game, Square move) {
  for (const Square at : flipped_by(game.board, move, game.to_move)) game.board[at] = game.to_move;
  game.board[move] = game.to_move;
  game.to_move = opposite(game.to_move);
}

using Notation = std::string (*)(Square);

/// The squares with one space between.
inline std::string listed(const std::vector<Square>& squares, Notation notation) {
  std::string text;
  for (const Square at : squares) text += (text.empty() ? "" : " ") + notation(at);
  return text;
}

inline std::string as_pair(Square at) {
  return "(" + std::to_string(at.row) + "," + std::to_string(at.column) + ")";
}

inline std::string as_row_and_letter(Square at) {
  return std::to_string(at.row) + static_cast<char>('A' + at.column - 1);
}

/// The rest of a sentence that starts with the illegal `move`.
inline std::string why_illegal(const Game& game, Square move, Notation notation) {
  const std::string legal = listed(legal_moves(game.board, game.to_move), notation);
  return " is not legal for " + name_of(game.to_move) +
         (game.board[move] == Disc::none ? ": it flips nothing." : ": the square is taken.") +
         " Legal moves: " + (legal.empty() ? "none" : legal);
}

/// The lines of play of `depth` plies. A pass is one ply; a game that ends early is one line.
inline std::uint64_t perft(const Game& game, int depth) {
  if (depth == 0) return 1;
  std::uint64_t lines = 0;
  for (const Square move : legal_moves(game.board, game.to_move)) {
    Game next = game;
    play(next, move);
    lines += perft(next, depth - 1);
  }
  if (lines > 0) return lines;
  const Game passed{game.board, opposite(game.to_move)};
  return can_move(passed.board, passed.to_move) ? perft(passed, depth - 1) : 1;
}

}  // namespace flipcheck::reference
