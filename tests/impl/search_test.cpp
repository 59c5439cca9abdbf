// The solvers of Yin-Yang that search: alpha-beta and the reference.
#include <gtest/gtest.h>

#include "harness/builtin/implementations.hpp"

namespace flipcheck {
namespace {

// Pruning and symmetry never change an answer, so only this shows that they work.
TEST(YinYang, AlphaBetaVisitsAKnownNumberOfPositions) { EXPECT_EQ(sut::search_effort(), 25957U); }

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
