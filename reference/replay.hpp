// The transcript replay.
#pragma once

#include <ostream>
#include <string>
#include <utility>

#include "lines.hpp"
#include "othello_rules.hpp"

namespace flipcheck::reference {
namespace transcript {

inline Square read_move(Lines& lines) {
  constexpr std::string_view kMove = "a move (row 1 to 8 and column A to H, such as 5 F)";
  std::string move = lines.characters(kMove);
  if (move.size() != 2) lines.refuse(kMove);
  if (move[0] > move[1]) std::swap(move[0], move[1]);  // Digits sort first, so F5 becomes 5F.
  const Square at{move[0] - '0', move[1] - 'A' + 1};
  if (!on_board(at)) lines.refuse(kMove);
  return at;
}

inline char symbol_of(Disc disc) {
  if (disc == Disc::black) return '#';
  return disc == Disc::white ? '*' : '.';
}

inline void print_board(std::ostream& out, const Board& board) {
  out << "  A B C D E F G H\n";
  for (int row = 1; row <= 8; ++row) {
    out << row;
    for (int column = 1; column <= 8; ++column) out << ' ' << symbol_of(board[{row, column}]);
    out << '\n';
  }
}

}  // namespace transcript

inline void solve_replay(std::istream& in, std::ostream& out) {
  Lines lines(in);
  for (auto games = lines.count("the number of games", kAnyCount); games > 0; --games) {
    Game game = opening();
    for (auto moves = lines.count("the number of moves (at most 60)", 60); moves > 0; --moves) {
      const Square move = transcript::read_move(lines);
      pass_if_stuck(game);
      if (!is_legal(game.board, move, game.to_move)) {
        lines.fail(as_row_and_letter(move) + why_illegal(game, move, as_row_and_letter));
      }
      play(game, move);
    }
    transcript::print_board(out, game.board);
  }
  lines.expect_end();
}

}  // namespace flipcheck::reference
