// Holds a replay input to the statement. C++17 with no library, as packages carry it.
#pragma once

#include <string>
#include <vector>

#include "harness/builtin/problems/strict_lines.hpp"
#include "reference/othello_rules.hpp"

namespace flipcheck {

using Transcript = std::vector<reference::Square>;

inline Transcript read_transcript(StrictLines& lines) {
  Transcript moves;
  reference::Game game = reference::opening();
  for (auto left = lines.next_count("the number of moves, 1 to 60", 60); left > 0; --left) {
    const std::string& text = lines.next("a move: a row 1 to 8, one space, a column A to H");
    lines.require(text.size() == 3 && text[1] == ' ');
    const reference::Square move{text[0] - '0', text[2] - 'A' + 1};
    lines.require(on_board(move));
    if (!can_move(game.board, game.to_move)) {
      lines.fail(name_of(game.to_move) + " has no move, but the statement promises no passes");
    }
    if (!is_legal(game.board, move, game.to_move)) {
      lines.fail(as_row_and_letter(move) + why_illegal(game, move, reference::as_row_and_letter));
    }
    play(game, move);
    moves.push_back(move);
  }
  return moves;
}

inline void validate_replay(std::istream& in, int /*subtask*/) {
  for_each_game(in, read_transcript, [](const Transcript&) {});
}

}  // namespace flipcheck
