#include <fmt/format.h>

#include <sstream>

#include "harness/base/text.hpp"
#include "harness/builtin/problems/replay/replay.hpp"
#include "harness/builtin/problems/shrink_games.hpp"
#include "harness/builtin/problems/tidy.hpp"

namespace flipcheck {
namespace replay {

std::vector<Transcript> transcripts_in(const std::string& valid_input) {
  std::istringstream in(valid_input);
  std::vector<Transcript> transcripts;
  for_each_game(in, read_transcript,
                [&](Transcript moves) { transcripts.push_back(std::move(moves)); });
  return transcripts;
}

std::string spelled(const Transcript& moves) {
  std::string text = std::to_string(moves.size()) + '\n';
  for (const Square move : moves) {
    text += {static_cast<char>('0' + move.row), ' ', static_cast<char>('@' + move.column), '\n'};
  }
  return text;
}

Game after_moves(const Transcript& transcript, std::size_t moves) {
  Game game = reference::opening();
  for (std::size_t done = 0; done < moves; ++done) play(game, transcript[done]);
  return game;
}

namespace {

using Accepts = std::function<bool(const Transcript&)>;

/// Offers every game of `length` moves that starts with `moves`, until one is accepted.
bool offer_all(const Transcript& moves, std::size_t length, const Accepts& accepts) {
  if (moves.size() == length) return accepts(moves);
  const Game game = after_moves(moves, moves.size());
  for (const Square move : legal_moves(game.board, game.to_move)) {
    Transcript longer = moves;
    longer.push_back(move);
    if (offer_all(longer, length, accepts)) return true;
  }
  return false;
}

void simplify(Transcript moves, const Accepts& accepts) {
  for (std::size_t length = 1; length < moves.size(); ++length) {
    Transcript start = moves;
    start.resize(length);
    if (accepts(start)) moves = start;
  }
  constexpr std::size_t kLongestEnumerated = 3;  // 72 games in all.
  for (std::size_t length = 1; length < moves.size() && length <= kLongestEnumerated; ++length) {
    if (offer_all({}, length, accepts)) return;
  }
  // Dropping one move of each side keeps the others with the sides that played them.
  for (auto second = std::ssize(moves) - 2; second > 0; --second) {
    for (auto first = second - 1; first >= 0 && second < std::ssize(moves); first -= 2) {
      Transcript fewer = moves;
      fewer.erase(fewer.begin() + second);
      fewer.erase(fewer.begin() + first);
      if (accepts(fewer)) moves = fewer;
    }
  }
}

constexpr std::size_t kLinesPerGame = 9;

std::optional<Diagram> printed_board(const std::vector<std::string_view>& got, std::size_t game) {
  Diagram board{.title = "got", .columns = 8, .squares = ""};
  for (std::size_t row = 1; row <= 8; ++row) {
    const std::size_t line = game * kLinesPerGame + row;
    for (const char symbol : line < got.size() ? got[line] : "") {
      const std::size_t colour = std::string_view(".#*").find(symbol);
      if (colour != std::string_view::npos) board.squares += ".BW"[colour];
    }
    if (board.squares.size() != 8 * row) return std::nullopt;
  }
  return board;
}

void explain(const std::string& input, const std::string& got, Explanation& explanation) {
  const std::vector<Transcript> games = transcripts_in(input);
  const std::size_t index =
      explanation.line ? (explanation.line->number - 1) / kLinesPerGame : games.size() - 1;
  if (index >= games.size()) {
    explanation.origin = fmt::format("the end of game {}", games.size());
    return;
  }
  const Transcript& moves = games[index];
  explanation.origin = fmt::format("game {}, which ends with move {}, {}", index + 1, moves.size(),
                                   as_row_and_letter(moves.back()));
  std::vector boards{diagram_before(after_moves(moves, moves.size() - 1), moves.back())};
  const Diagram expected =
      diagram_of("expected", after_moves(moves, moves.size()).board, moves.back());
  if (const auto printed = explanation.line ? printed_board(lines_of(got), index) : std::nullopt) {
    add_compared(boards, expected, *printed);
  } else {
    boards.push_back(expected);
  }
  for (Diagram& board : boards) board.lettered_columns = true;
  explanation.figures.push_back(figure_of(boards));
}

std::optional<Expressed> express(const records::Replayed& game) {
  const Game usual = reference::opening();
  const bool usual_start =
      game.start.to_move == usual.to_move &&
      diagram_of("", game.start.board).squares == diagram_of("", usual.board).squares;
  if (!usual_start || game.moves.empty()) return std::nullopt;
  Transcript moves = game.moves;
  moves.resize(game.moves_before_first_pass.value_or(moves.size()));
  return Expressed{spelled(moves), moves.size() < game.moves.size()};
}

std::string spelled_move(const std::string& item) {
  if (item.size() != 2) return item;
  return {std::min(item[0], item[1]), ' ', std::max(item[0], item[1])};
}

}  // namespace
}  // namespace replay

Problem describe_replay() {
  return {
      .title = "Othello transcript replay",
      .limits = judged_in(1),
      .shapes = replay::shapes(),
      .validate = validate_replay,
      .tidy = [](std::istream& in) { return tidy_lines(in, replay::spelled_move); },
      .shrink =
          [](const std::string& input, const Attempt& attempt) {
            shrink_games(replay::transcripts_in(input), attempt, replay::spelled, replay::simplify);
          },
      .explain = replay::explain,
      .express = replay::express,
  };
}

}  // namespace flipcheck
