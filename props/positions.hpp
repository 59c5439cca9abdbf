// The positions that an Othello input passes through, and classes of inputs by them.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "harness/builtin/problems/othello/simulator.hpp"
#include "props/property.hpp"

namespace flipcheck::props {

struct Turn {
  Query query;  // The move, for the side that plays it.
  bool passed = false;
};

inline std::vector<Turn> turns_in(const std::string& simulator_input) {
  std::vector<Turn> turns;
  for (const Script& script : simulator::scripts_in(simulator_input)) {
    Game game = script.start;
    for (const Command& command : script.commands) {
      if (!command) continue;
      const Disc before = game.to_move;
      pass_if_stuck(game);
      turns.push_back({{discs_of(game.board, game.to_move),
                        discs_of(game.board, opposite(game.to_move)), index_of(*command)},
                       game.to_move != before});
      play(game, *command);
    }
  }
  return turns;
}

/// Holds every side to `rule` on each position of generated games.
inline void for_all_turns(const std::function<bool(const Implementation&, const Query&)>& rule) {
  for_all_inputs("othello", [&](const std::string& input) {
    const std::vector<Turn> turns = turns_in(input);
    for (const Implementation& implementation : all_implementations()) {
      const auto keeps_rule = [&](const Turn& turn) { return rule(implementation, turn.query); };
      if (!std::all_of(turns.begin(), turns.end(), keeps_rule)) return false;
    }
    return true;
  });
}

}  // namespace flipcheck::props
