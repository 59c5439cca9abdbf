// Counting lines of play.
#include <gtest/gtest.h>

#include "harness/builtin/sut/probes.hpp"
#include "harness/builtin/verify/checks.hpp"
#include "harness/builtin/verify/queries.hpp"

namespace flipcheck {
namespace {

using sut::Kernel;

TEST(Perft, GivesThePublishedCounts) {
  for (const Kernel kernel : sut::runnable_kernels()) {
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
    for (int depth = 0; depth <= 4; ++depth) EXPECT_EQ(perft_fault(position, depth), Fault());
  }
}

TEST(Perft, ARayStopsAtEachEdge) {
  for (const auto [down, right, size] :
       std::vector<std::array<int, 3>>{{-1, 0, 3}, {1, 0, 6}, {0, -1, 5}, {0, 1, 4}}) {
    EXPECT_EQ(sut::sliced_ray_size(2, 4, down, right), size);
  }
}

}  // namespace
}  // namespace flipcheck
