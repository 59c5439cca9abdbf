// Yin-Yang on large boards.
#include <gtest/gtest.h>

#include "harness/builtin/sut/probes.hpp"
#include "harness/builtin/verify/checks.hpp"

namespace flipcheck {
namespace {

using sut::Kernel;

impl::Analysis analysis_of(const impl::Rectangle& board, const impl::LayeredOptions& options) {
  std::vector<int> empty;
  for (int square = 0; square < std::ssize(board.stones); ++square) {
    if (board.stones[square] == '0') empty.push_back(square);
  }
  return analyse(board, empty, options);
}

impl::Rectangle empty_board(int rows, int columns) {
  return {columns, std::string(static_cast<std::size_t>(rows) * columns, '0')};
}

/// Any two of them may touch, which is more than a board allows.
sut::Graph any_squares(int size, Choices choices) {
  sut::Graph squares(size);
  for (int one = 0; one < size; ++one) {
    for (int other = 0; other < one; ++other) {
      if (!choices.one_in(3)) continue;
      squares[one] |= Bitboard{1} << other;
      squares[other] |= Bitboard{1} << one;
    }
  }
  return squares;
}

TEST(Layered, SetsOfOneSizeAreRankedInAscendingOrder) {
  std::uint64_t rank = 0;
  for (int high = 1; high < 64; ++high) {
    for (int low = 0; low < high; ++low, ++rank) {
      const Bitboard pair = Bitboard{1} << high | Bitboard{1} << low;
      EXPECT_EQ(sut::rank_of(pair), rank);
      EXPECT_EQ(sut::set_with_rank(rank, 2), pair);
    }
  }
}

TEST(Layered, GivesTheKnownValuesOfEmptyBoards) {
  const std::vector<std::array<int, 3>> known{{1, 1, 1},  {2, 2, 0},  {2, 3, -2}, {3, 3, 5},
                                              {3, 4, -2}, {4, 4, -4}, {4, 5, -2}, {5, 5, 5}};
  impl::LayeredOptions options = sut::default_layered_options();
  for (const Kernel kernel : sut::runnable_kernels()) {
    options.kernel = kernel;
    for (const auto [rows, columns, margin] : known) {
      options.jobs = rows;
      EXPECT_EQ(analysis_of(empty_board(rows, columns), options).margin, margin)
          << rows << "x" << columns;
    }
  }
}

TEST(Layered, AgreesWithTheReferenceOnRectangles) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    Choices choices(seed);
    const reference::Grid grid = any_rectangle(choices, 11);
    EXPECT_EQ(layered_fault(grid, choices), Fault());
  }
  Choices choices(0);
  EXPECT_EQ(layered_fault({1, 1, {reference::Disc::white}}, choices), Fault());
}

// A wrong entry deep in the table seldom changes the result, so each one is looked at.
TEST(Layered, HoldsTheRecurrencesGainForEverySet) {
  impl::LayeredOptions options = sut::default_layered_options();
  options.inner_squares = 6;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const sut::Graph squares = any_squares(10, Choices(seed));
    for (const Kernel kernel : sut::runnable_kernels()) {
      options.kernel = kernel;
      EXPECT_TRUE(sut::layered_gains(squares, {}, options) == sut::plain_gains(squares)) << seed;
    }
  }
}

TEST(Layered, StartsOnOneThreadWithNothingSolved) {
  EXPECT_EQ(sut::default_layered_options().jobs, 1);
  EXPECT_EQ(sut::unsolved_analysis().margin, 0);
}

TEST(Layered, ReportsProgressAfterEachLayerOfTheFirstTable) {
  impl::LayeredOptions options = sut::default_layered_options();
  std::vector<double> shares;
  options.progress = [&](double share) { shares.push_back(share); };
  analysis_of(empty_board(4, 4), options);
  EXPECT_EQ(shares, (std::vector{1 / 6.0, 2 / 6.0, 4 / 6.0, 5 / 6.0, 1.0}));

  shares.clear();
  options.use_symmetry = false;
  analysis_of(empty_board(3, 5), options);
  EXPECT_EQ(shares, (std::vector{0.125, 0.5, 0.875, 1.0}));
}

TEST(Layered, NeedsTheTwoLargestLayersAtFourBitsAnEntry) {
  const impl::LayeredOptions options = sut::default_layered_options();
  EXPECT_EQ(layered_bytes(3, options), 2048);
  std::vector<double> blocks{1};  // A row of Pascal's triangle.
  for (int outer = 1; outer < 20; ++outer) {
    blocks.push_back(0);
    for (int size = outer; size > 0; --size) blocks[size] += blocks[size - 1];
    EXPECT_EQ(layered_bytes(12 + outer, options),
              (blocks[outer / 2] + blocks[outer / 2 + 1]) * 2048);
  }
  EXPECT_EQ(layered_bytes(30, options), (48620.0 + 43758) * 2048);
  EXPECT_EQ(layered_bytes(36, options), (2704156.0 + 2496144) * 2048);
}

/// Each pair of empty squares costs the side that must open it two stones.
impl::Rectangle pairs_in_a_row(int pairs) {
  impl::Rectangle board{3 * pairs, ""};
  for (; pairs > 0; --pairs) board.stones += "001";
  return board;
}

TEST(Layered, HoldsGainsFarFromEven) {
  // The 12 stones are each reversed twice but for the last, and Black is to move.
  EXPECT_EQ(analysis_of(pairs_in_a_row(12), sut::default_layered_options()).margin, 11 - 1 - 24);
}

TEST(Layered, RefusesAGainOutsideItsSpan) {
  impl::LayeredOptions options = sut::default_layered_options();
  options.packed_span = 32;
  EXPECT_THROW(analysis_of(empty_board(2, 2), options), std::range_error);
}

TEST(LayeredAtItsLimit, RefusesAGainThatFourBitsCannotHold) {
  impl::LayeredOptions options = sut::default_layered_options();
  options.jobs = 2;
  EXPECT_THROW(analysis_of(pairs_in_a_row(16), options), std::range_error);
}

}  // namespace
}  // namespace flipcheck
