// The boards that flip kernels are given, and the reference's endgame.
#include <algorithm>
#include <bit>
#include <set>

#include "harness/builtin/kernel/alpha_beta.hpp"
#include "harness/builtin/kernel/endgames.hpp"
#include "harness/builtin/verify/queries.hpp"
#include "reference/othello_endgame.hpp"
#include "tests/examples.hpp"

namespace flipcheck {
namespace {

bool has_centre(const Query& board) {
  return ((board.mover | board.opponent | Bitboard{1} << board.square) & kCentre) == kCentre;
}

Bitboard flips_on(const Query& board) {
  return reference_implementation().flips(board.mover, board.opponent, board.square);
}

/// Every disc that a move on `square` could flip: the mover has the far end of each ray.
Bitboard most_flips_on(int square) {
  Bitboard ends = 0;
  for (const reference::Step step : reference::kDirections) {
    reference::Square at = square_at(square);
    while (on_board(at + step)) at = at + step;
    ends |= Bitboard{1} << index_of(at);
  }
  const Bitboard others = ~(Bitboard{1} << square);
  return flips_on({ends & others, ~ends & others, square});
}

TEST(ExtremeBoards, HaveEachNumberOfFlipsAndMovesOnEverySeed) {
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    Choices choices(seed);
    std::array<std::set<int>, 64> flips;
    std::set<int> moves;
    std::set<int> moves_with_centre;
    for (const Query& board : extreme_boards(choices)) {
      ASSERT_EQ(board.mover & board.opponent, 0U);
      ASSERT_EQ((board.mover | board.opponent) >> board.square & 1, 0U);
      const int count =
          std::popcount(reference_implementation().moves(board.mover, board.opponent));
      moves.insert(count);
      if (((board.mover | board.opponent) & kCentre) == kCentre) moves_with_centre.insert(count);
      if (has_centre(board)) flips[board.square].insert(std::popcount(flips_on(board)));
    }
    for (int square = 0; square < 64; ++square) {
      EXPECT_EQ(std::ssize(flips[square]), std::popcount(most_flips_on(square)) + 1) << square;
    }
    EXPECT_EQ(*flips[0].rbegin(), 18);
    EXPECT_EQ(*flips[27].rbegin(), 19);
    for (int count = 0; count <= 35; ++count) EXPECT_TRUE(moves.contains(count)) << count;
    for (int count = 0; count <= 34; ++count) {
      EXPECT_TRUE(moves_with_centre.contains(count)) << count;
    }
  }
}

TEST(ExtremeBoards, RayCombinationsFlipEverySetThatCanBe) {
  Choices choices(1);
  // The products of the rays' lengths, from a1 and from d4.
  for (const auto& [square, sets] :
       {std::pair{0, 7U * 7 * 7}, {27, 3U * 3 * 3 * 3 * 3 * 4 * 4 * 4}}) {
    std::set<Bitboard> flipped;
    for (const Query& board : ray_combinations(square, choices)) flipped.insert(flips_on(board));
    EXPECT_EQ(flipped.size(), sets);
  }
}

TEST(Endgame, EmptySquaresCountForTheWinner) {
  EXPECT_EQ(perfect_score(game_of(0b11, Bitboard{1} << 63)), 62);
  EXPECT_EQ(perfect_score(game_of(Bitboard{1} << 63, 0b11)), -62);
  EXPECT_EQ(perfect_score(game_of(1, Bitboard{1} << 63)), 0);
}

TEST(Endgame, ASideThatCannotMovePasses) { EXPECT_EQ(perfect_score(game_of(0b10, 0b01)), -64); }

TEST(Endgame, AlphaBetaGivesTheReferencesScore) {
  Choices choices(1);
  int compared = 0;
  for (const auto& [mover, opponent, square] : kernel::endgames(choices)) {
    if (std::popcount(~(mover | opponent)) > 7) continue;
    ASSERT_EQ(kernel::alpha_beta_score(mover, opponent), perfect_score(game_of(mover, opponent)));
    ++compared;
  }
  EXPECT_GT(compared, 8000);
}

TEST(Endgame, TheBestMoveIsPlayed) {
  // Row 1 is ".WBW....". Black's a1 leaves White no reply, and e1 then takes the last disc.
  // Black's e1 first would lose every disc to f1.
  EXPECT_EQ(perfect_score(game_of(0b0100, 0b1010)), 64);
  EXPECT_EQ(perfect_score(game_of(0b0010'0000, 0b0101'0000)), 64);  // The same, mirrored.
}

}  // namespace
}  // namespace flipcheck
