// The reference and each of impl's kernels behind one signature, for checks below the judge format.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "harness/builtin/sut/sut.hpp"
#include "reference/othello_rules.hpp"
#include "reference/yinyang_rules.hpp"

namespace flipcheck {

using sut::Bitboard;

struct Implementation {
  std::string name;
  Bitboard (*moves)(Bitboard mover, Bitboard opponent);
  /// `square` must be empty.
  Bitboard (*flips)(Bitboard mover, Bitboard opponent, int square);
  std::function<std::uint64_t(Bitboard mover, Bitboard opponent, int depth)> perft;
  sut::MarginFunction margin;
};

const Implementation& reference_implementation();

/// One for each kernel that this CPU runs.
const std::vector<Implementation>& kernel_implementations();

/// A question for a flip kernel: the mover's moves, and the flips on an empty square.
struct Query {
  Bitboard mover = 0;
  Bitboard opponent = 0;
  int square = 0;
};

inline int index_of(reference::Square at) { return (at.row - 1) * 8 + at.column - 1; }
inline reference::Square square_at(int index) { return {index / 8 + 1, index % 8 + 1}; }

/// The mover plays Black.
reference::Game game_of(Bitboard mover, Bitboard opponent);
Bitboard discs_of(const reference::Board& board, reference::Disc colour);

reference::Grid grid_of(Bitboard black, Bitboard white);
Bitboard stones_of(const reference::Grid& grid, reference::Disc colour);

impl::Rectangle rectangle_of(const reference::Grid& grid);
std::vector<int> empty_squares_of(const reference::Grid& grid);

}  // namespace flipcheck
