// Large Yin-Yang boards, with one block stored for all its images.
#include <gtest/gtest.h>

#include <cstdlib>

#include "harness/builtin/sut/probes.hpp"

namespace flipcheck {
namespace {

std::vector<int> empty_squares_in(const std::string& stones) {
  std::vector<int> empty;
  for (int square = 0; square < std::ssize(stones); ++square) {
    if (stones[square] == '0') empty.push_back(square);
  }
  return empty;
}

sut::Graph graph_of(const std::vector<int>& squares, int columns) {
  sut::Graph graph;
  for (const int one : squares) {
    sut::Bitboard& neighbours = graph.emplace_back();
    for (std::size_t place = 0; place < squares.size(); ++place) {
      const int other = squares[place];
      const int apart =
          std::abs(one / columns - other / columns) + std::abs(one % columns - other % columns);
      if (apart == 1) neighbours |= sut::Bitboard{1} << place;
    }
  }
  return graph;
}

/// Every margin, and the best line.
std::vector<int> figures_of(const impl::Rectangle& board, const impl::LayeredOptions& options) {
  const impl::Analysis analysis = analyse(board, empty_squares_in(board.stones), options);
  std::vector<int> figures = analysis.best_line;
  for (const auto [square, margin] : analysis.moves) {
    figures.insert(figures.end(), {square, margin});
  }
  figures.push_back(analysis.margin);
  return figures;
}

double blocks_for(const impl::Rectangle& board, int inner_squares = 12) {
  impl::LayeredOptions options = sut::default_layered_options();
  options.inner_squares = inner_squares;
  return analysis_bytes(board, empty_squares_in(board.stones), options) / (1 << inner_squares) * 2;
}

const impl::Rectangle kPinwheel{5, "1001110000001000000111001"};

TEST(Symmetry, IsFoundInTheEmptySquaresWhereverTheyLie) {
  const auto count_in = [](const impl::Rectangle& board) {
    return sut::symmetries_of(empty_squares_in(board.stones), board.columns).size();
  };
  EXPECT_EQ(count_in({3, "000000000"}), 8U);
  EXPECT_EQ(count_in({4, "122121001200"}), 8U);
  EXPECT_EQ(count_in({3, "000000"}), 4U);
  EXPECT_EQ(count_in(kPinwheel), 4U);
  EXPECT_EQ(count_in({3, "001100"}), 2U);
  EXPECT_EQ(count_in({3, "000011"}), 1U);
  EXPECT_EQ(count_in({1, "1"}), 1U);
  EXPECT_EQ(sut::symmetries_of({0, 2, 1}, 3), (sut::Symmetries{{0, 1, 2}, {1, 0, 2}}));
}

TEST(Symmetry, GivesEachOrbitOnceWithTheLargestFirst) {
  const std::vector<std::uint64_t> corners_edges_centre{0b101'000'101, 0b010'101'010, 0b10'000};
  EXPECT_EQ(sut::orbits_of(sut::symmetries_of({0, 1, 2, 3, 4, 5, 6, 7, 8}, 3)),
            corners_edges_centre);
}

// A wrong entry deep in the table seldom changes the result, so each one is looked at.
TEST(Symmetry, LeavesTheGainOfEverySet) {
  const std::vector<int> centre_last{0, 1, 2, 3, 4, 7, 8, 11, 12, 13, 14, 15, 5, 6, 9, 10};
  const sut::Graph graph = graph_of(centre_last, 4);
  impl::LayeredOptions options = sut::default_layered_options();
  for (const sut::Kernel kernel : sut::runnable_kernels()) {
    options.kernel = kernel;
    EXPECT_TRUE(sut::layered_gains(graph, sut::symmetries_of(centre_last, 4), options) ==
                sut::plain_gains(graph));
  }
}

TEST(Symmetry, ChangesNoMarginAndNoBestLine) {
  for (const impl::Rectangle& board : {kPinwheel,
                                       {4, std::string(16, '0')},
                                       {5, std::string(20, '0')},
                                       {19, std::string(19, '0')},
                                       {5, "0000000000000000001200021"},
                                       {5, "00000000000000000100"}}) {
    impl::LayeredOptions options = sut::default_layered_options();
    options.use_symmetry = false;
    const std::vector<int> expected = figures_of(board, options);
    options.use_symmetry = true;
    for (const int inner : {6, 7, 8, 12}) {
      options.inner_squares = inner;
      options.jobs = inner % 2 + 1;
      EXPECT_EQ(figures_of(board, options), expected) << board.stones << ", " << inner;
    }
  }
}

TEST(Symmetry, DividesTheMemory) {
  // The four outer squares have 1, 1, 2, 1 and 1 classes of sets of each size.
  EXPECT_EQ(blocks_for({4, std::string(16, '0')}), 2 + 1);
  EXPECT_LT(blocks_for({6, std::string(36, '0')}), (2704156 + 2496144) / 7.9);
  // Three pairs are inner. The other pair and the centre have 2 classes of one, and 2 of two.
  EXPECT_EQ(blocks_for({9, std::string(9, '0')}, 6), 2 + 2);
}

TEST(Symmetry, IsLeftAloneWhereOrbitsCannotFillABlock) {
  EXPECT_EQ(blocks_for({4, std::string(16, '0')}, 7), 126 + 126);
  // The first orbit has eight squares, and the others have five in all.
  EXPECT_EQ(blocks_for({5, "1000101110010100111010001"}, 7), 20 + 15);
  EXPECT_EQ(blocks_for({3, std::string(9, '0')}, 7), 2 + 1);
  EXPECT_EQ(blocks_for({3, std::string(9, '0')}), 1);
}

TEST(Symmetry, IsSoughtInAtMost63Squares) {
  const impl::LayeredOptions options = sut::default_layered_options();
  const auto share_of = [&](int squares) {
    return blocks_for({squares, std::string(squares, '0')}) * 2048 /
           layered_bytes(squares, options);
  };
  EXPECT_NEAR(share_of(63), 0.5, 0.001);
  EXPECT_EQ(share_of(64), 1);
}

}  // namespace
}  // namespace flipcheck
