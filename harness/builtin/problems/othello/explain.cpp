// Finds the command behind a line of the simulator's output, and draws the boards around it.
#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/builtin/implementations.hpp"
#include "harness/builtin/problems/othello/simulator.hpp"

namespace flipcheck::simulator {
namespace {

using Lines = std::vector<std::string_view>;

constexpr std::size_t kBoardLines = 8;
constexpr std::size_t kInputLinesBeforeCommands = 9;

Game after_commands(const Script& script, std::size_t commands) {
  Game game = script.start;
  for (std::size_t done = 0; done < commands; ++done) carry_out(game, script.commands[done]);
  return game;
}

std::optional<std::size_t> last_move_in(const Script& script) {
  for (std::size_t index = script.commands.size(); index-- > 0;) {
    if (script.commands[index]) return index;
  }
  return std::nullopt;
}

std::optional<Diagram> printed_board(const Lines& got, std::size_t first) {
  Diagram board{.title = "got", .columns = 8, .squares = ""};
  for (std::size_t line = first; line < first + kBoardLines; ++line) {
    const std::string_view row = line < got.size() ? trimmed(got[line]) : "";
    if (row.size() != 8 || row.find_first_not_of("-BW") != std::string_view::npos) return {};
    board.squares += replaced(row, "-", ".");
  }
  return board;
}

void draw_list(const Game& game, std::string_view got_line, Explanation& explanation) {
  std::vector boards{diagram_of(name_of(game.to_move) + " to move", game.board)};
  Diagram expected = diagram_of("expected", game.board);
  Diagram got = diagram_of("got", game.board);
  for (const Square at : reference::all_squares()) {
    if (is_legal(game.board, at, game.to_move)) expected.squares[index_of(at)] = Diagram::kListed;
    if (contains(got_line, as_pair(at))) got.squares[index_of(at)] = Diagram::kListed;
  }
  add_compared(boards, expected, got);
  explanation.figures.push_back(figure_of(boards));
}

/// `printed` is the program's board at the end of the game, so it shows only the last move.
void draw_move(const Script& script, std::optional<std::size_t> move_index,
               std::optional<Diagram> printed, Explanation& explanation) {
  Game game = after_commands(script, move_index.value_or(0));
  const Command move = move_index ? script.commands[*move_index] : std::nullopt;
  std::vector boards{move ? diagram_before(game, *move) : diagram_of("before", game.board)};
  carry_out(game, move);
  const Diagram expected = diagram_of("expected", game.board, move);
  if (printed && move_index == last_move_in(script)) {
    add_compared(boards, expected, *printed);
  } else {
    boards.push_back(expected);
  }
  explanation.figures.push_back(figure_of(boards));
}

}  // namespace

void explain(const std::string& input, const std::string& got, Explanation& explanation) {
  const std::vector<Script> scripts = scripts_in(input);
  if (!explanation.line) {
    return draw_move(scripts.back(), last_move_in(scripts.back()), std::nullopt, explanation);
  }

  std::size_t game = 0;
  std::size_t offset = explanation.line->number - 1;  // Into this game's output.
  std::size_t input_line = 2;                         // This game's first.
  for (; game + 1 < scripts.size(); ++game) {
    const std::size_t commands = scripts[game].commands.size();
    if (offset <= commands + kBoardLines) break;
    offset -= commands + kBoardLines + 1;
    input_line += kInputLinesBeforeCommands + commands + 1;
  }

  const Script& script = scripts[game];
  const std::size_t commands = script.commands.size();
  if (offset >= commands + kBoardLines) {
    explanation.origin = fmt::format("the end of game {}", game + 1);
    return;
  }
  const bool quitting = offset >= commands;
  explanation.origin = fmt::format(
      "{} in game {} (input line {})", quitting ? "Q" : spelled(script.commands[offset]), game + 1,
      input_line + kInputLinesBeforeCommands + std::min(offset, commands));

  if (!quitting && !script.commands[offset]) {
    return draw_list(after_commands(script, offset), explanation.line->got.text, explanation);
  }
  const std::size_t board_line = explanation.line->number - 1 - offset + commands;
  draw_move(script, quitting ? last_move_in(script) : offset,
            printed_board(lines_of(got), board_line), explanation);
}

}  // namespace flipcheck::simulator
