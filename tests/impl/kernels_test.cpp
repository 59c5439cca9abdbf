// The choice of kernel, perft, and Yin-Yang on large boards.
#include <gtest/gtest.h>

#include <cstdlib>

#include "harness/verify/checks.hpp"
#include "harness/verify/queries.hpp"
#include "impl/sliced_boards.hpp"

namespace flipcheck {
namespace {

using subject::Kernel;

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

TEST(Kernels, TheFastestIsTheDefaultUnlessOneThatRunsIsForced) {
  unsetenv("FLIPCHECK_KERNEL");
  EXPECT_EQ(subject::default_kernel(), subject::runnable_kernels().back());
  for (const Kernel kernel : subject::runnable_kernels()) {
    setenv("FLIPCHECK_KERNEL", kernel == Kernel::avx2 ? "avx2" : "portable", 1);
    EXPECT_EQ(subject::default_kernel(), kernel);
  }
  setenv("FLIPCHECK_KERNEL", "unheard of", 1);
  EXPECT_EQ(subject::default_kernel(), subject::runnable_kernels().back());
  unsetenv("FLIPCHECK_KERNEL");
}

TEST(Kernels, AreAllThatThisCpuRunsAndAreNotTheSameCode) {
  std::vector<Kernel> expected{Kernel::portable};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    expected.push_back(Kernel::avx2);
  }
#endif
  EXPECT_EQ(subject::runnable_kernels(), expected);
  const auto portable = subject::flip_functions(Kernel::portable);
  EXPECT_EQ(subject::flip_functions(expected.back()).moves != portable.moves, expected.size() > 1);
}

TEST(Perft, GivesThePublishedCounts) {
  for (const Kernel kernel : subject::runnable_kernels()) {
    for (int depth = 0; depth <= 9; ++depth) {
      EXPECT_EQ(impl::perft(kOpening.mover, kOpening.opponent, depth, kernel, 1 + depth % 3),
                published_perft()[depth])
          << depth;
    }
  }
  EXPECT_EQ(reference::perft(reference::opening(), 6), 8200U);
}

TEST(Perft, CountsPassesEndedGamesAndCrowdedBoardsAsTheReferenceDoes) {
  for (const Query& position :
       {Query{0, 0}, Query{0x2, 0x1}, Query{0x1, 0x2}, Query{0x0202, 0x0101},
        Query{0x00083c20443f2400, 0x0056425002405200},
        Query{0x0056425002405200, 0x00083c20443f2400}}) {
    for (int depth = 0; depth <= 3; ++depth) EXPECT_EQ(perft_fault(position, depth), Fault());
  }
}

TEST(Perft, ARayStopsAtEachEdge) {
  for (const auto [down, right, size] :
       std::vector<std::array<int, 3>>{{-1, 0, 3}, {1, 0, 6}, {0, -1, 5}, {0, 1, 4}}) {
    EXPECT_EQ(impl::sliced::ray_from(2, 4, down, right).size, size);
  }
}

// Pruning and symmetry never change an answer, so only this shows that they work.
TEST(YinYang, AlphaBetaVisitsAKnownNumberOfPositions) {
  EXPECT_EQ(subject::search_effort(), 25957U);
}

TEST(Layered, GivesTheKnownValuesOfEmptyBoards) {
  impl::LayeredOptions options = subject::default_layered_options();
  for (const Kernel kernel : subject::runnable_kernels()) {
    options.kernel = kernel;
    for (const auto [rows, columns, margin] : std::vector<std::array<int, 3>>{{1, 1, 1},
                                                                              {2, 2, 0},
                                                                              {2, 3, -2},
                                                                              {3, 3, 5},
                                                                              {3, 4, -2},
                                                                              {4, 4, -4},
                                                                              {4, 5, -2},
                                                                              {5, 5, 5}}) {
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

TEST(Layered, ReportsProgressAfterEachLayerOfTheFirstTable) {
  impl::LayeredOptions options = subject::default_layered_options();
  std::vector<double> shares;
  options.progress = [&](double share) { shares.push_back(share); };
  analysis_of(empty_board(3, 5), options);
  EXPECT_EQ(shares, (std::vector{0.125, 0.5, 0.875, 1.0}));
}

TEST(Layered, NeedsTheTwoLargestLayersAtFourBitsAnEntry) {
  const impl::LayeredOptions options = subject::default_layered_options();
  EXPECT_EQ(layered_bytes(3, options), 2048);
  EXPECT_EQ(layered_bytes(13, options), 2 * 2048);
  EXPECT_EQ(layered_bytes(17, options), 20 * 2048);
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
  EXPECT_EQ(analysis_of(pairs_in_a_row(12), subject::default_layered_options()).margin,
            11 - 1 - 24);
}

TEST(Layered, RefusesAGainOutsideItsSpan) {
  impl::LayeredOptions options = subject::default_layered_options();
  options.packed_span = 32;
  EXPECT_THROW(analysis_of(empty_board(2, 2), options), std::range_error);
}

TEST(LayeredAtItsLimit, RefusesAGainThatFourBitsCannotHold) {
  impl::LayeredOptions options = subject::default_layered_options();
  options.jobs = 2;
  EXPECT_THROW(analysis_of(pairs_in_a_row(16), options), std::range_error);
}

TEST(Reference, PlaysOtherRectangles) {
  EXPECT_EQ(reference::perfect_margin({3, 3, std::vector<reference::Disc>(9)}), 5);
}

TEST(Reference, ReachesTheGridsOfItsOwnGames) {
  reference::Grid grid = grid_of(0x0fff, 0);
  std::vector<bool> reached(reference::kGridCount);
  mark_reachable(grid, reached);
  EXPECT_TRUE(reached[number_of(grid_of(0x1eff, 0x0100))]);
  EXPECT_FALSE(reached[number_of(grid_of(0x1fff, 0))]);
}

}  // namespace
}  // namespace flipcheck
