// Games for the command simulator, aimed at where solutions break.
#include <algorithm>
#include <array>

#include "harness/builtin/implementations.hpp"
#include "harness/builtin/problems/othello/simulator.hpp"

namespace flipcheck::simulator {
namespace {

using reference::Step;

Disc any_colour(Choices& choices) { return choices.one_in(2) ? Disc::white : Disc::black; }

/// Each square holds a disc with a chance of `filled` in 16, which is the mover's at `own` in 16.
Game scattered(Choices& choices, int filled, int own = 8) {
  Game game{{}, any_colour(choices)};
  for (const Square at : reference::all_squares()) {
    const int roll = choices.below(256);
    if (roll / 16 >= 16 - filled) {
      game.board[at] = roll % 16 < own ? game.to_move : opposite(game.to_move);
    }
  }
  return game;
}

/// Writes down a game as it is played. Solutions that pass inside L are right whenever one L comes
/// before each M, so the number of Ls between moves varies from game to game.
class Recorder {
 public:
  Recorder(Choices& choices, const Game& start)
      : choices_(choices), script_{start, {}}, game_(start) {
    least_lists_ = choices.one_in(4) ? 1 : 0;
    most_lists_ = least_lists_ + choices.below(3);
  }

  Recorder& with_lists(int least, int most) {
    least_lists_ = least;
    most_lists_ = most;
    return *this;
  }

  Recorder& move(Square at) {
    list();
    script_.commands.emplace_back(at);
    carry_out(game_, at);
    return *this;
  }

  /// Stops early when neither side can move.
  Recorder& play_on(int moves, const Player& player = any_move) {
    for (; moves > 0; --moves) {
      std::optional<Square> at = player(choices_, game_);
      if (!at) at = player(choices_, {game_.board, opposite(game_.to_move)});
      if (!at) break;
      move(*at);
    }
    return *this;
  }

  std::string finish() {
    list();
    return spelled(script_);
  }

 private:
  void list() {
    script_.commands.resize(script_.commands.size() + choices_.between(least_lists_, most_lists_));
  }

  Choices& choices_;
  Script script_;
  Game game_;
  int least_lists_;
  int most_lists_;
};

int room_along(Square from, Step step) {
  int room = 0;
  for (Square at = from + step; on_board(at); at = at + step) ++room;
  return room;
}

/// Lays `length` opposing discs from next to `move`, and the mover's after them.
void lay_run(Game& game, Square move, Step step, int length) {
  game.board[move] = Disc::none;
  Square at = move + step;
  for (; length > 0; --length, at = at + step) game.board[at] = opposite(game.to_move);
  game.board[at] = game.to_move;
}

std::string opening(Choices& choices, Scale scale) {
  Game game = reference::opening();
  game.to_move = any_colour(choices);
  const int moves = std::min(60, choices.between(1, scale.of(70)));
  return Recorder(choices, game).play_on(moves).finish();
}

std::string any_pattern(Choices& choices, Scale scale) {
  const Game game = scattered(choices, choices.between(1, 2 + scale.of(13)));
  const int moves = choices.between(0, scale.of(12));
  return Recorder(choices, game).play_on(moves).finish();
}

std::string edges(Choices& choices, Scale scale) {
  Game game = scattered(choices, choices.between(8, 13));
  for (const Square at : reference::all_squares()) {
    if (std::min({at.row, at.column, 9 - at.row, 9 - at.column}) > 2) game.board[at] = Disc::none;
  }
  const int moves = choices.between(1, scale.of(4));
  const Player on_edges = preferring([](const Game&, Square at) { return on_edge(at) ? 1 : 0; });
  return Recorder(choices, game).play_on(moves, on_edges).finish();
}

std::string long_runs(Choices& choices, Scale scale) {
  Game game = scattered(choices, choices.between(0, scale.of(12)));
  const Step step = choices.pick(reference::kDirections);
  Square move = any_square(choices);
  if (step.down != 0) move.row = step.down > 0 ? 1 : 8;
  if (step.right != 0) move.column = step.right > 0 ? 1 : 8;
  lay_run(game, move, step, 6);
  return Recorder(choices, game).move(move).finish();
}

std::string star(Choices& choices, Scale scale) {
  Game game = scattered(choices, choices.between(0, scale.of(12)));
  const bool longest = choices.one_in(2);
  const Square move{choices.between(3, 6), choices.between(3, 6)};  // Braces fix the order.
  for (const Step step : reference::kDirections) {
    const int most = room_along(move, step) - 1;
    lay_run(game, move, step, longest ? most : choices.between(1, most));
  }
  return Recorder(choices, game).move(move).finish();
}

std::string passes(Choices& choices, Scale scale) {
  // The side to move has the few discs, so it soon has no move, again and again.
  Game game = scattered(choices, choices.between(6, 13), 1);
  if (choices.one_in(2)) game.to_move = opposite(game.to_move);
  const Player starving = preferring(
      [](const Game& after, Square) { return can_move(after.board, after.to_move) ? 0 : 1; });
  const int moves = choices.between(1, 2 + scale.of(10));
  return Recorder(choices, game).play_on(moves, starving).finish();
}

std::string wipe_out(Choices& choices, Scale /*scale*/) {
  Game game = scattered(choices, choices.pick(std::array{0, 1, 8, 16, 16}), 16);
  if (choices.one_in(4)) {
    game.to_move = any_colour(choices);
    return Recorder(choices, game).with_lists(0, 2).finish();
  }
  const Square move = any_square(choices);
  for (const Step step : reference::kDirections) {
    const int room = room_along(move, step);
    if (room >= 2) lay_run(game, move, step, choices.between(1, room - 1));
  }
  const Disc loser = opposite(game.to_move);
  if (choices.one_in(2) && !can_move(game.board, loser)) game.to_move = loser;
  return Recorder(choices, game).move(move).finish();
}

std::string full(Choices& choices, Scale scale) {
  Game game = scattered(choices, 16);
  for (int holes = choices.between(0, scale.of(6)); holes > 0; --holes) {
    game.board[any_square(choices)] = Disc::none;
  }
  return Recorder(choices, game).play_on(64).finish();
}

std::string most_moves(Choices& choices, Scale /*scale*/) {
  // Found by annealing; nothing higher is known to us.
  const Game crowded = game_of(0x00083c20443f2400, 0x0056425002405200);
  Game game{{}, any_colour(choices)};
  const int symmetry = choices.below(kSymmetries);
  for (const Square at : reference::all_squares()) {
    if (crowded.board[at] == Disc::none) continue;
    const bool own = crowded.board[at] == crowded.to_move;
    game.board[image_of(at, symmetry)] = own ? game.to_move : opposite(game.to_move);
  }
  if (choices.one_in(2)) game.board[any_square(choices)] = Disc::none;
  return Recorder(choices, game).with_lists(1, 1).play_on(1).finish();
}

std::string many_commands(Choices& choices, Scale scale) {
  Game game{{}, any_colour(choices)};
  const Square centre{choices.between(3, 6), choices.between(3, 6)};
  lay_run(game, centre, choices.pick(reference::kDirections), 1);
  game.board[centre + Step{1, 0}] = opposite(game.to_move);
  // Mostly a hundred commands, which is cheap, and now and then over a thousand.
  const int lists = choices.one_in(16) ? scale.of(40) : 2;
  return Recorder(choices, game).with_lists(0, lists).play_on(64).finish();
}

}  // namespace

std::vector<Shape> shapes() {
  return {
      {"opening", "a game from the usual start", opening},
      {"random", "any pattern of discs, reachable or not", any_pattern},
      {"edges", "discs and moves at the edges and corners, where rays wrap", edges},
      {"long-runs", "a run of six discs, from edge to edge", long_runs},
      {"star", "a move that flips in all eight directions, up to 19 discs", star},
      {"passes", "forced passes, several in a game", passes},
      {"wipe-out", "0 and 64 discs, and a side that loses its last", wipe_out},
      {"full", "a board that is full or gets filled, ties among them", full},
      {"most-moves", "35 legal moves", most_moves},
      {"many-commands", "a whole game from a few discs, with up to 1,000 commands", many_commands},
  };
}

}  // namespace flipcheck::simulator
