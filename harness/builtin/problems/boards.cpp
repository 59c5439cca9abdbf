#include "harness/builtin/problems/boards.hpp"

#include <limits>
#include <vector>

#include "harness/builtin/implementations.hpp"

namespace flipcheck {

Square image_of(Square at, int symmetry) {
  if ((symmetry & 1) != 0) at = {at.column, at.row};
  if ((symmetry & 2) != 0) at = {9 - at.row, 9 - at.column};
  if ((symmetry & 4) != 0) at = {at.row, 9 - at.column};
  return at;
}

Square any_square(Choices& choices) { return square_at(choices.below(64)); }

std::optional<Square> any_move(Choices& choices, const Game& game) {
  // An odd stride visits every square, and the first legal one is far cheaper than the whole list.
  const int first = choices.below(64);
  const int stride = 2 * choices.below(32) + 1;
  for (int step = 0; step < 64; ++step) {
    const Square at = square_at((first + step * stride) % 64);
    if (is_legal(game.board, at, game.to_move)) return at;
  }
  return std::nullopt;
}

Player preferring(std::function<int(const Game&, Square)> merit) {
  return [merit = std::move(merit)](Choices& choices, const Game& game) -> std::optional<Square> {
    std::vector<Square> best;
    int highest = std::numeric_limits<int>::min();
    for (const Square move : legal_moves(game.board, game.to_move)) {
      Game after = game;
      play(after, move);
      const int score = merit(after, move);
      if (score > highest) best.clear();
      highest = std::max(highest, score);
      if (score == highest) best.push_back(move);
    }
    if (best.empty()) return std::nullopt;
    return choices.pick(best);
  };
}

bool on_edge(Square at) { return at.row == 1 || at.row == 8 || at.column == 1 || at.column == 8; }

Diagram diagram_of(std::string title, const Board& board, std::optional<Square> move) {
  Diagram diagram{.title = std::move(title), .columns = 8, .squares = ""};
  for (const Square at : reference::all_squares()) {
    diagram.squares += ".BW"[static_cast<int>(board[at])];
  }
  if (move) diagram.move = index_of(*move);
  return diagram;
}

Diagram diagram_before(Game game, Square move) {
  const Disc to_move = game.to_move;
  pass_if_stuck(game);
  const std::string passing = game.to_move == to_move ? "" : name_of(to_move) + " passes, ";
  return diagram_of("before: " + passing + name_of(game.to_move) + " plays", game.board, move);
}

}  // namespace flipcheck
