#include "harness/builtin/implementations.hpp"

namespace flipcheck {
namespace {

using reference::Disc;

Bitboard set_of(const std::vector<reference::Square>& squares) {
  Bitboard set = 0;
  for (const reference::Square at : squares) set |= Bitboard{1} << index_of(at);
  return set;
}

Disc disc_at(Bitboard black, Bitboard white, int square) {
  if ((black >> square & 1) != 0) return Disc::black;
  return (white >> square & 1) != 0 ? Disc::white : Disc::none;
}

}  // namespace

const Implementation& reference_implementation() {
  static const Implementation implementation{
      "reference",
      [](Bitboard mover, Bitboard opponent) {
        return set_of(legal_moves(game_of(mover, opponent).board, Disc::black));
      },
      [](Bitboard mover, Bitboard opponent, int square) {
        return set_of(flipped_by(game_of(mover, opponent).board, square_at(square), Disc::black));
      },
      [](Bitboard mover, Bitboard opponent, int depth) {
        return reference::perft(game_of(mover, opponent), depth);
      },
      [](Bitboard black, Bitboard white) { return perfect_margin(grid_of(black, white)); }};
  return implementation;
}

const std::vector<Implementation>& kernel_implementations() {
  static const std::vector<Implementation> implementations = [] {
    std::vector<Implementation> list;
    for (const sut::Kernel kernel : sut::runnable_kernels()) {
      const sut::FlipFunctions functions = sut::flip_functions(kernel);
      const auto perft = [kernel](Bitboard mover, Bitboard opponent, int depth) {
        return impl::perft(mover, opponent, depth, kernel, 1);
      };
      list.push_back({sut::kernel_name(kernel), functions.moves, functions.flips, perft,
                      sut::cold_margin(kernel)});
    }
    return list;
  }();
  return implementations;
}

reference::Game game_of(Bitboard mover, Bitboard opponent) {
  reference::Game game;
  for (int square = 0; square < 64; ++square) {
    game.board[square_at(square)] = disc_at(mover, opponent, square);
  }
  return game;
}

Bitboard discs_of(const reference::Board& board, Disc colour) {
  Bitboard set = 0;
  for (int square = 0; square < 64; ++square) {
    set |= static_cast<Bitboard>(board[square_at(square)] == colour) << square;
  }
  return set;
}

reference::Grid grid_of(Bitboard black, Bitboard white) {
  reference::Grid grid;
  for (int square = 0; square < 16; ++square) grid.stones[square] = disc_at(black, white, square);
  return grid;
}

Bitboard stones_of(const reference::Grid& grid, Disc colour) {
  Bitboard set = 0;
  for (int square = 0; square < grid.size(); ++square) {
    set |= static_cast<Bitboard>(grid.stones[square] == colour) << square;
  }
  return set;
}

impl::Rectangle rectangle_of(const reference::Grid& grid) {
  impl::Rectangle rectangle{grid.columns, ""};
  for (const Disc stone : grid.stones) rectangle.stones += "012"[static_cast<int>(stone)];
  return rectangle;
}

std::vector<int> empty_squares_of(const reference::Grid& grid) {
  std::vector<int> empty;
  for (int square = 0; square < grid.size(); ++square) {
    if (grid.stones[square] == Disc::none) empty.push_back(square);
  }
  return empty;
}

}  // namespace flipcheck
