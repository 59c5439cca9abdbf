// Proves that a solution passes the turn inside L. What it then does with an M that needs a pass
// differs from one solution to the next, so it is put to small inputs and not modelled.
#include "harness/base/text.hpp"
#include "harness/builtin/problems/othello/simulator.hpp"

namespace flipcheck::simulator {
namespace {

std::string input_of(const std::vector<Script>& scripts) {
  std::string input = std::to_string(scripts.size()) + '\n';
  for (const Script& script : scripts) input += spelled(script);
  return input;
}

/// The same moves, with exactly one L before each, which hides the mistake.
Script with_one_list_a_move(const Script& script) {
  Script changed{script.start, {}};
  for (const Command& command : script.commands) {
    if (command) changed.commands.insert(changed.commands.end(), {std::nullopt, command});
  }
  return changed;
}

/// The first position with a command still to come, in which only the other side can move.
std::optional<Game> first_pass_in(const std::vector<Script>& scripts) {
  for (const Script& script : scripts) {
    Game game = script.start;
    for (const Command& command : script.commands) {
      if (!can_move(game.board, game.to_move) && can_move(game.board, opposite(game.to_move))) {
        return game;
      }
      carry_out(game, command);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> passes_inside_list(const std::string& input, const Probe& output_for,
                                              const Probe& right_output_for) {
  std::vector<Script> scripts = scripts_in(input);
  const std::optional<Game> stuck = first_pass_in(scripts);
  if (!stuck) return std::nullopt;
  const std::vector<Square> replies = legal_moves(stuck->board, opposite(stuck->to_move));

  const std::string lists =
      output_for(input_of({{*stuck, {std::nullopt, std::nullopt}}})).value_or("");
  if (!lists.starts_with("No legal move.\n" + listed(replies, reference::as_pair))) {
    return std::nullopt;
  }
  for (Script& script : scripts) script = with_one_list_a_move(script);
  if (!right_output_for(input_of(scripts))) return std::nullopt;

  const bool also_in_move = right_output_for(input_of({{*stuck, {replies[0]}}})).has_value();
  return std::string("the turn is passed inside L") + (also_in_move ? "" : ", and not inside M") +
         ". L must change nothing; it is M that gives the turn to the other side when there is no "
         "legal move";
}

}  // namespace flipcheck::simulator
