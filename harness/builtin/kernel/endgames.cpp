#include "harness/builtin/kernel/endgames.hpp"

#include <optional>

#include "harness/builtin/problems/boards.hpp"

namespace flipcheck::kernel {
namespace {

/// How many boards have each number of empty squares. One more costs the reference about four times
/// as much.
constexpr std::array<int, kMostEmptySquares + 1> kEndgames{100, 4000, 2000, 1000, 600, 300,
                                                           150, 60,   24,   12,   8};

/// Ten empty squares, all legal, and one best move: the first, second, ninth and tenth. They catch
/// a list of moves that is cut short, and were picked for their small trees.
constexpr std::array<std::pair<Bitboard, Bitboard>, 4> kWidestEndgames{{
    {0x808089e2884deaf8, 0x167f741d75021503},
    {0xdfe888c0f4204834, 0x0016561f0a5fa2cb},
    {0x344820f4c088e8df, 0xcba25f0a1f561600},
    {0x1f57b21147910101, 0xc0a840aeb82efe68},
}};

/// Plays a random game until `empty` squares are left. One that ends sooner serves as well.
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

/// A game that is over and drawn with squares to spare, which chance does not give. Each ray from
/// an empty square gets one colour, so that nobody can move there, and other discs even the score.
std::optional<Query> early_draw(int empty, Choices& choices) {
  Query board = scattered(empty, choices);
  const Bitboard filled = board.mover | board.opponent;
  Bitboard spare = filled;
  for (Bitboard rest = ~filled; rest != 0; rest &= rest - 1) {
    for (const reference::Step step : reference::kDirections) {
      Bitboard ray = 0;
      for (Square at = square_at(std::countr_zero(rest)) + step; on_board(at); at = at + step) {
        ray |= Bitboard{1} << index_of(at);
      }
      board.mover = choices.one_in(2) ? board.mover | ray : board.mover & ~ray;
      spare &= ~ray;
    }
  }
  const auto lead = [&] { return 2 * std::popcount(board.mover & filled) - std::popcount(filled); };
  for (; spare != 0 && lead() != 0; spare &= spare - 1) {
    const Bitboard at = spare & -spare;
    board.mover = lead() < 0 ? board.mover | at : board.mover & ~at;
  }
  board = board_of(filled & board.mover, filled & ~board.mover);
  const auto moves = reference_implementation().moves;
  const bool over = (moves(board.mover, board.opponent) | moves(board.opponent, board.mover)) == 0;
  return over && lead() == 0 ? std::optional(board) : std::nullopt;
}

}  // namespace

std::vector<Query> endgames(Choices& choices) {
  std::vector<Query> boards;
  for (int empty = 0; empty <= kMostEmptySquares; ++empty) {
    for (int count = 0; count < kEndgames[empty]; ++count) {
      const bool played = count % 2 == 0 && count < 200;
      boards.push_back(played ? played_until(empty, choices) : scattered(empty, choices));
    }
    const Bitboard wiped_out = ~Bitboard{0} << empty;
    boards.insert(boards.end(), {board_of(wiped_out, 0), board_of(0, wiped_out)});
  }
  for (const auto& [mover, opponent] : kWidestEndgames) boards.push_back(board_of(mover, opponent));
  for (int draws = 0; draws < 20;) {
    const std::optional<Query> board = early_draw(/*empty=*/2, choices);
    if (!board) continue;
    boards.push_back(*board);
    ++draws;
  }
  return boards;
}

}  // namespace flipcheck::kernel
