// The Othello command simulator. UVa 220 is the dialect that pads the counts to two columns.
#pragma once

#include <string>

#include "game.hpp"
#include "judge.hpp"

namespace flipcheck {
namespace impl {
namespace simulator {

inline char column_digit(int square) { return static_cast<char>('1' + square % 8); }

inline std::string as_pair(int square) {
  return {'(', row_digit(square), ',', column_digit(square), ')'};
}

inline Game read_game(LineReader& in, Kernel kernel) {
  Bitboard black = 0;
  Bitboard white = 0;
  for (int first = 0; first < 64; first += 8) {
    const Item row = in.read_item();
    int known = 0;
    for (int column = 0; column < 8; ++column) {
      const char symbol = row.text[column];
      black |= static_cast<Bitboard>(symbol == 'B') << (first + column);
      white |= static_cast<Bitboard>(symbol == 'W') << (first + column);
      known += static_cast<int>(symbol == 'B' || symbol == 'W' || symbol == '-');
    }
    if (row.size != 8 || known != 8) in.refuse("a board row (8 of -, B and W)");
  }
  const Item side = in.read_item();
  if (side.size != 1 || (side.text[0] != 'B' && side.text[0] != 'W')) {
    in.refuse("the side to move (B or W)");
  }
  return {kernel, black, white, side.text[0] == 'B'};
}

inline void print_moves(Writer& out, Bitboard moves) {
  if (moves == 0) out.put("No legal move.\n");
  while (moves != 0) {
    const int square = lowest(moves);
    moves = without_lowest(moves);
    const char text[] = {'(', row_digit(square),      ',', column_digit(square),
                         ')', moves == 0 ? '\n' : ' '};
    std::memcpy(out.claim(sizeof text), text, sizeof text);
  }
}

inline void print_counts(Writer& out, const Game& game, bool padded) {
  out.put("Black - ");
  out.put_count(count(game.black()), padded);
  out.put(" White - ");
  out.put_count(count(game.white()), padded);
  out.put('\n');
}

inline void print_board(Writer& out, const Game& game) {
  for (int first = 0; first < 64; first += 8) {
    char* const row = out.claim(9);
    for (int column = 0; column < 8; ++column) row[column] = "-BW"[game.colour_at(first + column)];
    row[8] = '\n';
  }
}

inline bool is_move(const Item& command) {
  return command.size == 3 && command.text[0] == 'M' && among_eight(command.text[1], '1') &&
         among_eight(command.text[2], '1');
}

inline void run_commands(LineReader& in, Writer& out, Game game, bool padded) {
  for (;;) {
    const Item command = in.read_item();
    if (is_move(command)) {
      const int square = (command.text[1] - '1') * 8 + (command.text[2] - '1');
      if (!game.play(square)) {
        in.fail(std::string(command.text, 3) + game.why_illegal(square, as_pair));
      }
      print_counts(out, game, padded);
    } else if (command.size == 1 && command.text[0] == 'L') {
      print_moves(out, game.legal_moves());
    } else if (command.size == 1 && command.text[0] == 'Q') {
      return print_board(out, game);
    } else {
      in.refuse("a command (L, Q, or M with a row and a column, 1 to 8)");
    }
  }
}

inline void solve(LineReader& in, Writer& out, Kernel kernel, bool padded) {
  for (std::int64_t left = in.read_count("the number of games"); left > 0; --left) {
    run_commands(in, out, read_game(in, kernel), padded);
    if (left > 1) out.put('\n');
  }
}

}  // namespace simulator

inline void solve_othello(LineReader& in, Writer& out, Kernel kernel) {
  simulator::solve(in, out, kernel, false);
}

inline void solve_uva220(LineReader& in, Writer& out, Kernel kernel) {
  simulator::solve(in, out, kernel, true);
}

}  // namespace impl
}  // namespace flipcheck
