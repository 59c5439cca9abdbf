#include <sstream>

#include "harness/builtin/problems/othello/simulator.hpp"
#include "reference/othello.hpp"

namespace flipcheck {
namespace simulator {

std::vector<Script> scripts_in(const std::string& valid_input) {
  std::istringstream in(valid_input);
  std::vector<Script> scripts;
  for_each_game(in, read_script, [&](Script script) { scripts.push_back(std::move(script)); });
  return scripts;
}

std::string spelled(const Command& command) {
  if (!command) return "L";
  return {'M', static_cast<char>('0' + command->row), static_cast<char>('0' + command->column)};
}

std::string spelled(const Script& script) {
  std::string text;
  for (const Square at : reference::all_squares()) {
    text += reference::simulator::symbol_of(script.start.board[at]);
    if (at.column == 8) text += '\n';
  }
  text += {reference::simulator::symbol_of(script.start.to_move), '\n'};
  for (const Command& command : script.commands) text.append(spelled(command)) += '\n';
  return text + "Q\n";
}

void carry_out(Game& game, const Command& command) {
  if (!command) return;
  pass_if_stuck(game);
  play(game, *command);
}

}  // namespace simulator

namespace {

std::optional<Expressed> express(const records::Replayed& game) {
  Script script{game.start, {}};
  for (const Square move : game.moves) {
    script.commands.insert(script.commands.end(), {std::nullopt, move});
  }
  script.commands.emplace_back();
  return Expressed{simulator::spelled(script)};
}

Problem describe(std::string title, std::string wrong_padding, const SolveFunction& other_dialect) {
  return {
      .title = std::move(title),
      .limits = judged_in(3),
      .shapes = simulator::shapes(),
      .validate = validate_othello,
      .shrink = simulator::shrink,
      .heavy_symbols = "BW",
      .explain = simulator::explain,
      .mistakes = {{std::move(wrong_padding),
                    [=](const std::string& input) { return answer_of(other_dialect, input); }}},
      .probed_cause = simulator::passes_inside_list,
      .express = express,
  };
}

}  // namespace

Problem describe_othello() {
  return describe("Othello command simulator",
                  "the counts are padded to two columns, as in uva220; othello prints them bare",
                  reference::solve_uva220);
}

Problem describe_uva220() {
  return describe("Othello command simulator, as on UVa",
                  "the counts are bare, as in othello; uva220 pads each to two columns (%2d)",
                  reference::solve_othello);
}

}  // namespace flipcheck
