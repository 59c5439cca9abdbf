#include "harness/builtin/kernel/endgames.hpp"

#include <cstdlib>

#include "harness/builtin/problems/boards.hpp"

namespace flipcheck::kernels {
namespace {

/// By the number of empty squares. Each one more costs the reference about four times as much.
constexpr std::array<int, kMostEmptySquares + 1> kEndgames{100, 4000, 2000, 1000, 600, 300,
                                                           150, 60,   24,   12,   8};

/// A game that ends sooner is as good a case, if it is as full as may be asked.
Query played_until(int empty, Choices& choices) {
  Game game = reference::opening();
  for (int left = 60; left > empty; --left) {
    pass_if_stuck(game);
    if (const auto move = any_move(choices, game)) play(game, *move);
  }
  return board_of(discs_of(game.board, game.to_move), discs_of(game.board, opposite(game.to_move)));
}

/// Where one side has few discs, or none, passes and wipe-outs are common.
Query scattered(int empty, Choices& choices) {
  Bitboard filled = ~Bitboard{0};
  while (std::popcount(~filled) < empty) filled &= ~(Bitboard{1} << choices.below(64));
  Bitboard own = choices.bits();
  for (int halvings = choices.one_in(2) ? choices.below(7) : 0; halvings > 0; --halvings) {
    own &= choices.bits();
  }
  if (choices.one_in(2)) own = ~own;
  return board_of(filled & own, filled & ~own);
}

/// Turns discs over, climbing towards a game that is over and drawn, which chance does not give.
Query towards_a_draw(Query board, Choices& choices) {
  const auto distance = [](const Query& from) {
    const auto moves = reference_implementation().moves;
    return std::popcount(moves(from.mover, from.opponent)) +
           std::popcount(moves(from.opponent, from.mover)) +
           std::abs(std::popcount(from.mover) - std::popcount(from.opponent)) / 4;
  };
  for (int step = 0, best = distance(board); step < 1000 && best > 0; ++step) {
    const Bitboard at = (Bitboard{1} << choices.below(64)) & (board.mover | board.opponent);
    const Query next{board.mover ^ at, board.opponent ^ at, board.square};
    if (const int found = distance(next); found <= best) {
      board = next;
      best = found;
    }
  }
  return board;
}

}  // namespace

std::vector<Query> endgames(Choices& choices) {
  std::vector<Query> boards;
  for (int empty = 0; empty <= kMostEmptySquares; ++empty) {
    for (int count = 0; count < kEndgames[empty]; ++count) {
      const bool played = count % 2 == 0 && count < 200;
      boards.push_back(played ? played_until(empty, choices) : scattered(empty, choices));
    }
    for (int count = 0; count < std::min(kEndgames[empty] / 20, 20); ++count) {
      boards.push_back(towards_a_draw(scattered(empty, choices), choices));
    }
  }
  return boards;
}

}  // namespace flipcheck::kernels
