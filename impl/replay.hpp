// The Othello transcript replay.
#pragma once

#include <string>

#include "game.hpp"
#include "judge.hpp"

namespace flipcheck {
namespace impl {
namespace transcript {

constexpr Bitboard kOpeningBlack = 0x0000000810000000;
constexpr Bitboard kOpeningWhite = 0x0000001008000000;

inline std::string as_row_and_letter(int square) {
  return {row_digit(square), static_cast<char>('A' + square % 8)};
}

inline int read_move(LineReader& in) {
  const Item move = in.read_item();
  const bool row_first = among_eight(move.text[0], '1');
  const char row = move.text[row_first ? 0 : 1];
  const char column = move.text[row_first ? 1 : 0];
  if (move.size != 2 || !among_eight(row, '1') || !among_eight(column, 'A')) {
    in.refuse("a move (row 1 to 8 and column A to H, such as 5 F)");
  }
  return (row - '1') * 8 + (column - 'A');
}

inline void print_board(Writer& out, const Game& game) {
  out.put("  A B C D E F G H\n");
  for (int first = 0; first < 64; first += 8) {
    char* text = out.claim(18);
    *text++ = row_digit(first);
    for (int column = 0; column < 8; ++column) {
      *text++ = ' ';
      *text++ = ".#*"[game.colour_at(first + column)];
    }
    *text = '\n';
  }
}

}  // namespace transcript

inline void solve_replay(LineReader& in, Writer& out, Kernel kernel) {
  for (std::int64_t games = in.read_count("the number of games"); games > 0; --games) {
    Game game(kernel, transcript::kOpeningBlack, transcript::kOpeningWhite, true);
    for (auto moves = in.read_count("the number of moves (at most 60)", 60); moves > 0; --moves) {
      const int square = transcript::read_move(in);
      if (game.play(square)) continue;
      in.fail(transcript::as_row_and_letter(square) +
              game.why_illegal(square, transcript::as_row_and_letter));
    }
    transcript::print_board(out, game);
  }
}

}  // namespace impl
}  // namespace flipcheck
