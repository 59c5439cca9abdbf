// Finding a count's loops in a record of draws, and deleting their items.
#include "harness/generator/loops.hpp"

#include <gtest/gtest.h>

#include <string>

#include "harness/base/text.hpp"

namespace flipcheck::generator {
namespace {

/// "n2 a5 a7" is a draw of 2 at the site n, and then two draws at the site a.
Draws draws_from(std::string_view text) {
  Draws draws;
  for (const std::string_view word : words_of(text)) {
    draws.push_back({.site = static_cast<unsigned char>(word[0]),
                     .value = std::stoull(std::string(word.substr(1)))});
  }
  return draws;
}

/// What is left once the first draw's items from `first` up to `last` are deleted.
std::string left_of(std::string_view whole, std::string_view lowered, std::size_t first,
                    std::size_t last, Loops::Item item = Loops::Item::row) {
  const Draws draws = draws_from(whole);
  std::string left;
  for (const Draw& draw : Loops(draws, 0, draws_from(lowered)).without(draws, first, last, item)) {
    left += static_cast<char>(draw.site) + std::to_string(draw.value) + ' ';
  }
  return std::string(trimmed(left));
}

TEST(Loops, AnItemTakesItsInnerLoopWithIt) {
  EXPECT_EQ(left_of("t3 n3 a1 a2 a3 n1 a4 n2 a5 a6", "t2 n3 a1 a2 a3 n1 a4", 0, 1),
            "t3 n1 a4 n2 a5 a6");
}

TEST(Loops, AnItemGoesFromEachLoopOfItsCount) {
  EXPECT_EQ(left_of("n3 a1 a2 a3 k9 b4 b5 b6", "n2 a1 a2 k9 b4 b5", 1, 2), "n3 a1 a3 k9 b4 b6");
}

TEST(Loops, AShorterLoopIsLinedUpWithTheEnd) {
  EXPECT_EQ(left_of("n3 a1 a2 a3 p4 p5", "n2 a1 a2 p4", 1, 2), "n3 a1 a3 p5");
  EXPECT_EQ(left_of("n3 a1 a2 a3 p4 p5", "n2 a1 a2 p4", 0, 1), "n3 a2 a3 p4 p5");
}

TEST(Loops, AGridLosesARowOrAColumn) {
  const char* const grid = "n3 g1 g2 g3 g4 g5 g6";
  EXPECT_EQ(left_of(grid, "n2 g1 g2 g3 g4", 0, 1), "n3 g3 g4 g5 g6");
  EXPECT_EQ(left_of(grid, "n2 g1 g2 g3 g4", 0, 1, Loops::Item::column), "n3 g2 g3 g5 g6");
}

TEST(Loops, ADrawThatCountsNothingHasNoItems) {
  EXPECT_EQ(Loops(draws_from("x5 a1 a2"), 0, draws_from("x4 a1 a2")).items(), 0U);
}

}  // namespace
}  // namespace flipcheck::generator
