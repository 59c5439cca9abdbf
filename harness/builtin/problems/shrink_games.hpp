// Shrinking an input that is a count and that many games.
#pragma once

#include <string>
#include <vector>

#include "harness/engine/chunks.hpp"
#include "harness/engine/shrink.hpp"

namespace flipcheck {

/// Drops games, then has `simplify` work on each one.
/// `simplify(game, accepts)` offers changed copies of `game` to `accepts`.
template <class Game, class Spell, class Simplify>
void shrink_games(std::vector<Game> games, const Attempt& attempt, Spell spell, Simplify simplify) {
  const auto accepts_all = [&](const std::vector<Game>& list) {
    std::string input = std::to_string(list.size()) + "\n";
    for (const Game& game : list) input += spell(game);
    return attempt(input);
  };
  delete_chunks(games, accepts_all);

  // A fault that needs many games at once is shown well enough by their number.
  constexpr std::size_t kMostSimplified = 8;
  if (games.size() > kMostSimplified) return;
  for (std::size_t index = games.size(); index-- > 0;) {
    simplify(Game(games[index]), [&](const Game& changed) {
      std::vector<Game> list = games;
      list[index] = changed;
      if (!accepts_all(list)) return false;
      games = std::move(list);
      return true;
    });
  }
}

}  // namespace flipcheck
