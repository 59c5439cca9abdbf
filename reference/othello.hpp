// The command simulator, in its two dialects.
#pragma once

#include <iomanip>
#include <ostream>
#include <string>

#include "lines.hpp"
#include "othello_rules.hpp"

namespace flipcheck::reference {
namespace simulator {

inline Disc disc_of(char symbol) {
  if (symbol == 'B') return Disc::black;
  return symbol == 'W' ? Disc::white : Disc::none;
}

inline char symbol_of(Disc disc) {
  if (disc == Disc::black) return 'B';
  return disc == Disc::white ? 'W' : '-';
}

inline Game read_game(Lines& lines) {
  constexpr std::string_view kRow = "a board row (8 of -, B and W)";
  constexpr std::string_view kSide = "the side to move (B or W)";
  Game game;
  for (int row = 1; row <= 8; ++row) {
    const std::string symbols = lines.characters(kRow);
    if (symbols.size() != 8 || !consists_of(symbols, "-BW")) lines.refuse(kRow);
    for (int column = 1; column <= 8; ++column) {
      game.board[{row, column}] = disc_of(symbols[column - 1]);
    }
  }
  const std::string side = lines.characters(kSide);
  if (side != "B" && side != "W") lines.refuse(kSide);
  game.to_move = disc_of(side[0]);
  return game;
}

inline void print_board(std::ostream& out, const Board& board) {
  for (const Square at : all_squares()) {
    out << symbol_of(board[at]);
    if (at.column == 8) out << '\n';
  }
}

inline void run_commands(Lines& lines, std::ostream& out, Game game, int count_width) {
  constexpr std::string_view kCommand = "a command (L, Q, or M with a row and a column, 1 to 8)";
  for (std::string command; (command = lines.characters(kCommand)) != "Q";) {
    if (command == "L") {
      const std::vector<Square> moves = legal_moves(game.board, game.to_move);
      out << (moves.empty() ? "No legal move." : listed(moves, as_pair)) << '\n';
      continue;
    }
    if (command.size() != 3 || command[0] != 'M' || !consists_of(command.substr(1), "12345678")) {
      lines.refuse(kCommand);
    }
    const Square move{command[1] - '0', command[2] - '0'};
    pass_if_stuck(game);
    if (!is_legal(game.board, move, game.to_move)) {
      lines.fail(command + why_illegal(game, move, as_pair));
    }
    play(game, move);
    out << "Black - " << std::setw(count_width) << count(game.board, Disc::black) << " White - "
        << std::setw(count_width) << count(game.board, Disc::white) << '\n';
  }
  print_board(out, game.board);
}

inline void solve(std::istream& in, std::ostream& out, int count_width) {
  Lines lines(in);
  const std::int64_t games = lines.count("the number of games", kAnyCount);
  for (std::int64_t game = 0; game < games; ++game) {
    if (game > 0) out << '\n';
    run_commands(lines, out, read_game(lines), count_width);
  }
  lines.expect_end();
}

}  // namespace simulator

inline void solve_othello(std::istream& in, std::ostream& out) { simulator::solve(in, out, 1); }
inline void solve_uva220(std::istream& in, std::ostream& out) { simulator::solve(in, out, 2); }

}  // namespace flipcheck::reference
