// Games for the transcript replay, aimed at where solutions break.
#include <array>
#include <string_view>

#include "harness/builtin/problems/replay/replay.hpp"

namespace flipcheck::replay {
namespace {

constexpr int kLongestGame = 60;

/// Plays on to `length` moves, or until the side to move would have to pass.
Transcript extended(Choices& choices, Transcript moves, int length, const Player& player) {
  Game game = after_moves(moves, moves.size());
  while (std::ssize(moves) < length) {
    const std::optional<Square> move = player(choices, game);
    if (!move) break;
    play(game, *move);
    moves.push_back(*move);
  }
  return moves;
}

std::string played_by(Choices& choices, Scale scale, const Player& player) {
  const int length = choices.between(1, scale.of(kLongestGame));
  return spelled(extended(choices, {}, length, player));
}

/// Takes back ever more moves until a game fills the board without a pass.
Transcript full_game(Choices& choices, Transcript moves) {
  for (int back = 2;; ++back) {
    moves = extended(choices, moves, kLongestGame, any_move);
    if (moves.size() == kLongestGame) return moves;
    moves.resize(std::max<std::ptrdiff_t>(std::ssize(moves) - back, 0));
  }
}

/// One of `lines`, such as "f5d6c3", under a symmetry of the opening. These games are too rare
/// for chance to find; a beam search did.
Transcript one_of(Choices& choices, std::initializer_list<std::string_view> lines) {
  const std::string_view line = choices.pick(lines);
  const int symmetry = choices.below(4);
  Transcript moves;
  for (std::size_t at = 0; at < line.size(); at += 2) {
    moves.push_back(image_of({line[at + 1] - '0', line[at] - 'a' + 1}, symmetry));
  }
  return moves;
}

std::string any_game(Choices& choices, Scale scale) { return played_by(choices, scale, any_move); }

std::string edges(Choices& choices, Scale scale) {
  return played_by(choices, scale,
                   preferring([](const Game&, Square at) { return on_edge(at) ? 1 : 0; }));
}

std::string long_runs(Choices& choices, Scale scale) {
  const Player greedy =
      preferring([](const Game& after, Square) { return -count(after.board, after.to_move); });
  const int length = scale.of(kLongestGame);
  const Transcript start = extended(choices, {}, length * 3 / 4, any_move);
  return spelled(extended(choices, start, length, greedy));
}

std::string full(Choices& choices, Scale /*scale*/) { return spelled(full_game(choices, {})); }

std::string tie(Choices& choices, Scale /*scale*/) {
  Transcript moves = full_game(choices, {});
  while (count(after_moves(moves, kLongestGame).board, Disc::black) != 32) {
    moves.resize(kLongestGame - 16);
    moves = full_game(choices, moves);
    if (choices.one_in(16)) moves = full_game(choices, {});
  }
  return spelled(moves);
}

std::string star(Choices& choices, Scale /*scale*/) {
  return spelled(one_of(
      choices, {"c4c5f6d3b5b4a3a6c2b3a5d2e3b2c1b1a1e2e1f5f4g4h3e6f3g3d6d7c6g6c8c7a7e8h6h7h8g7c3",
                "c4e3f3c3e2f2c2d2f1b2d1g2b3c1b1b4b5a5e6e7f5a1a3a4h3g3a6b6d7c7d8d6f6g7f7g8h7g6d3",
                "d3c5d6c3b4b5c6b3a4d7e6b6a6d2c2a3e2e3c8c7f4e1a2f5g4g6c1d1f1f2f6g5h4g7e7h3g8f7c4"}));
}

std::string wipe_out(Choices& choices, Scale /*scale*/) {
  return spelled(one_of(choices, {"d3e3f6c4b3c3f3f4g4", "e6d6c5f6c4b4f5f4d7d8"}));
}

std::string most_moves(Choices& choices, Scale /*scale*/) {
  const Transcript start = one_of(choices, {"d3c5e6f7d6f5f6d7e7d2c6b5b6b7c3e3b4g7f4b2c2g5f3f2g4g3",
                                            "d3e3f2c2f4f3d2c3b4b3b2b1d6e6f7e7d7c7b7b8g2f5g5g3g4"});
  return spelled(extended(choices, start, static_cast<int>(start.size()) + 1, any_move));
}

}  // namespace

std::vector<Shape> shapes() {
  return {
      {"random", "random play, stopped anywhere", any_game},
      {"edges", "moves at the edges and corners, where rays wrap", edges},
      {"long-runs", "greedy play late in the game, which flips runs of up to six", long_runs},
      {"full", "all 60 moves", full},
      {"tie", "a full board with 32 discs each", tie},
      {"star", "a move that flips 17 discs in all eight directions", star},
      {"wipe-out", "a side loses its last disc", wipe_out},
      {"most-moves", "a move chosen among 31", most_moves},
  };
}

}  // namespace flipcheck::replay
