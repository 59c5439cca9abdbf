// Makes a failing input small while it keeps failing.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "harness/builtin/problem.hpp"

namespace flipcheck {

using StillFails = std::function<bool(const std::string&)>;

/// The smallest valid input found within `seconds`, starting from a valid one that fails.
std::string shrink(const Problem& problem, std::string input, const StillFails& still_fails,
                   double seconds);

/// For input that is not valid: drops lines, then bytes.
std::string shrink_bytes(std::string input, const StillFails& still_fails, double seconds);

/// Drops ever shorter stretches of `items`, from the back, wherever `accepts` the rest.
template <class List, class Accepts>
void drop_stretches(List& items, const Accepts& accepts) {
  for (auto length = std::ssize(items); length > 0; length = length == 1 ? 0 : (length + 1) / 2) {
    for (auto end = std::ssize(items); end > 0; end -= length) {
      List rest = items;
      rest.erase(rest.begin() + std::max<decltype(end)>(end - length, 0), rest.begin() + end);
      if (accepts(rest)) items = std::move(rest);
    }
  }
}

/// For inputs that are a count and games: drops games, then has `simplify` work on each one.
/// `simplify(game, accepts)` offers changed copies of `game` to `accepts`.
template <class Game, class Spell, class Simplify>
void shrink_games(std::vector<Game> games, const Attempt& attempt, Spell spell, Simplify simplify) {
  const auto accepts_all = [&](const std::vector<Game>& list) {
    std::string input = std::to_string(list.size()) + "\n";
    for (const Game& game : list) input += spell(game);
    return attempt(input);
  };
  drop_stretches(games, accepts_all);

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
