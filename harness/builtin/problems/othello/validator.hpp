// Holds a simulator input to the statement. C++17 with no library, as packages carry it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/problems/strict_lines.hpp"
#include "reference/othello_rules.hpp"

namespace flipcheck {

/// A move, or nothing for L.
using Command = std::optional<reference::Square>;

/// One game of the simulator, without its final Q.
struct Script {
  reference::Game start;
  std::vector<Command> commands;
};

inline reference::Game read_start(StrictLines& lines) {
  using reference::Disc;
  const auto colour_of = [](char symbol) { return symbol == 'B' ? Disc::black : Disc::white; };
  reference::Game game;
  for (int row = 1; row <= 8; ++row) {
    const std::string& symbols = lines.next("a board row: exactly 8 of -, B and W");
    lines.require(symbols.size() == 8 && lines.holds_only("-BW"));
    for (int column = 1; column <= 8; ++column) {
      if (symbols[column - 1] != '-') game.board[{row, column}] = colour_of(symbols[column - 1]);
    }
  }
  const std::string& side = lines.next("the side to move: B or W");
  lines.require(side == "B" || side == "W");
  game.to_move = colour_of(side[0]);
  return game;
}

inline Script read_script(StrictLines& lines) {
  Script script{read_start(lines), {}};
  for (reference::Game game = script.start;;) {
    const std::string& command = lines.next("a command: L, Q, or M and two digits from 1 to 8");
    if (command == "Q") return script;
    if (command == "L") {
      script.commands.emplace_back();
      continue;
    }
    lines.require(command.size() == 3 && command[0] == 'M');
    const reference::Square move{command[1] - '0', command[2] - '0'};
    lines.require(on_board(move));
    pass_if_stuck(game);
    if (!is_legal(game.board, move, game.to_move)) {
      lines.fail(command + why_illegal(game, move, reference::as_pair));
    }
    play(game, move);
    script.commands.emplace_back(move);
  }
}

inline void validate_othello(std::istream& in, int /*subtask*/) {
  for_each_game(in, read_script, [](const Script&) {});
}

}  // namespace flipcheck
