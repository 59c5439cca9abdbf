// The end of a game of Othello: its score, and the score that perfect play leads to.
#pragma once

#include <algorithm>

#include "othello_rules.hpp"

namespace flipcheck::reference {

/// `colour`'s discs less the other side's. The empty squares count for the winner.
inline int final_score(const Board& board, Disc colour) {
  const int lead = count(board, colour) - count(board, opposite(colour));
  if (lead > 0) return lead + count(board, Disc::none);
  if (lead < 0) return lead - count(board, Disc::none);
  return 0;
}

/// The final score of the side to move, if both sides play perfectly.
inline int perfect_score(const Game& game) {
  if (!can_move(game.board, game.to_move)) {
    const Game passed{game.board, opposite(game.to_move)};
    if (can_move(passed.board, passed.to_move)) return -perfect_score(passed);
    return final_score(game.board, game.to_move);
  }
  int best = -64;
  for (const Square move : legal_moves(game.board, game.to_move)) {
    Game next = game;
    play(next, move);
    best = std::max(best, -perfect_score(next));
  }
  return best;
}

}  // namespace flipcheck::reference
