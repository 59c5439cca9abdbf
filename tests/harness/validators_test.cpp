// The validators hold a file to the statement, byte for byte.
#include "harness/base/text.hpp"
#include "tests/examples.hpp"

namespace flipcheck {
namespace {

std::string verdict(const std::string& problem, const std::string& input, int subtask = 0) {
  const auto violation = violation_in(find_problem(problem), input, subtask);
  return violation ? std::to_string(violation->line) + ": " + violation->what() : "valid";
}

TEST(Validators, RefuseEveryByteAddedToASample) {
  for (const Problem& problem : problems()) {
    const std::string sample = samples_of(problem).at(0).input;
    for (std::size_t at = 0; at <= sample.size(); ++at) {
      for (const char extra : std::string(" \n\r\t0x\x1a\0", 8)) {
        const std::string input = std::string(sample).insert(at, 1, extra);
        EXPECT_FALSE(is_valid(problem, input)) << input;
      }
      EXPECT_EQ(is_valid(problem, sample.substr(0, at)), at == sample.size());
    }
  }
}

TEST(Validators, NameTheLineAndThePromise) {
  EXPECT_EQ(verdict("replay", "0\n"), "1: expected the number of games, from 1, found \"0\"");
  EXPECT_EQ(verdict("replay", "1\n1\nF5\n"),
            "3: expected a move: a row 1 to 8, one space, a column A to H, found \"F5\"");
  EXPECT_EQ(verdict("replay", "1\n1\n5 F"), "3: expected a line feed at the end of the line");
  EXPECT_EQ(verdict("replay", "1\n9\n3 D\n3 C\n3 B\n2 B\n5 F\n3 A\n1 A\n1 C\n3 E\n"),
            "11: Black has no move, but the statement promises no passes");
  EXPECT_EQ(
      verdict("uva220", "1\n" + kOpeningBoard + "W\nM44\nQ\n"),
      "11: M44 is not legal for White: the square is taken. Legal moves: (3,5) (4,6) (5,3) (6,4)");
}

TEST(Validators, HoldYinYangToPlayAndToItsSubtasks) {
  const std::string rest = repeated("0 0 0 0\n", 3);
  EXPECT_EQ(verdict("yinyang", "1 0 0 0\n" + rest), "valid");
  EXPECT_EQ(verdict("yinyang", "2 2 0 0\n" + rest), "valid");
  EXPECT_TRUE(contains(verdict("yinyang", "2 0 0 0\n" + rest), "play cannot reach"));
  EXPECT_TRUE(contains(verdict("yinyang", "1 1 0 0\n" + rest), "play cannot reach"));
  EXPECT_TRUE(contains(verdict("yinyang", repeated("1 2 1 2\n", 4)), "the board is full"));
  EXPECT_EQ(verdict("yinyang", "1 0 0 0\n" + rest, 3),
            "1: subtask 3 promises at most 12 empty squares, found 15");
  EXPECT_EQ(verdict("yinyang", "1 0 0 0\n" + rest, 1), "1: subtask 1 holds only the samples");
}

}  // namespace
}  // namespace flipcheck
