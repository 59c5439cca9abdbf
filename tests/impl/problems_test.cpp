// Each problem's own items and rules, on both sides.
#include <sstream>

#include "harness/base/text.hpp"
#include "harness/builtin/sut/probes.hpp"
#include "tests/examples.hpp"

namespace flipcheck {
namespace {

const std::string kGame = "1\n" + kOpeningBoard + "B\n";

TEST(Samples, AreAnsweredByteForByte) {
  for (const Problem& problem : problems()) {
    ASSERT_FALSE(samples_of(problem).empty()) << problem.id;
    for (const Case& sample : samples_of(problem)) {
      expect_answer(problem.id, sample.input, sample.answer.value());
    }
  }
}

TEST(Simulator, TakesCommandsInAnyCaseAndSpacing) {
  expect_answer("uva220", lower_case(kGame) + "l\nm 5,6\nq\n",
                "(3,4) (4,3) (5,6) (6,5)\nBlack -  4 White -  1\n" + kEmptyRows +
                    "---WB---\n---BBB--\n" + kEmptyRows);
}

TEST(Simulator, RefusesMalformedItems) {
  for (const std::string row : {"-------", "---------", "---X----", "-------.", "---- ----"}) {
    expect_refusal("othello", "1\n" + row,
                   "2: expected a board row (8 of -, B and W), found \"" + row + '"');
  }
  const std::string up_to_side = "1\n" + kOpeningBoard;
  for (const std::string side : {"X", "BW", "-"}) {
    expect_refusal("othello", up_to_side + side,
                   "10: expected the side to move (B or W), found \"" + side + '"');
  }
  const std::string expected =
      "11: expected a command (L, Q, or M with a row and a column, 1 to 8), found ";
  for (const std::string command :
       {"M", "M3", "M 34", "M345", "M04", "M94", "M30", "M39", "N34", "LL", "QQ", "X"}) {
    expect_refusal("othello", kGame + command, expected + in_quotes(command));
  }
  expect_refusal("othello", kGame, expected + "the end of the input");
  expect_refusal("othello", kGame + "Q\nL\n", "12: expected the end of the input, found \"L\"");
}

TEST(Simulator, AnIllegalMoveListsTheLegalOnes) {
  const std::string legal = " Legal moves: (3,4) (4,3) (5,6) (6,5)";
  expect_refusal("othello", kGame + "M44",
                 "11: M44 is not legal for Black: the square is taken." + legal);
  expect_refusal("othello", kGame + "M35",
                 "11: M35 is not legal for Black: it flips nothing." + legal);
  expect_refusal("othello", "1\n" + repeated("--------\n", 8) + "B\nM11",
                 "11: M11 is not legal for White: it flips nothing. Legal moves: none");
  expect_refusal("othello", "1\nBWB-----\n" + repeated("--------\n", 7) + "B\nM13",
                 "11: M13 is not legal for White: the square is taken. Legal moves: (1,4)");
}

TEST(Replay, TakesAMoveEitherWayRoundAndAGameOfNoMoves) {
  const std::string answer = answer_of(find_problem("replay").reference, "1\n3\n5 F\n6 D\n3 C\n");
  expect_answer("replay", "1\n3\nf5\n6d\nC,3\n", answer);
  expect_answer("replay", "1\n0\n",
                "  A B C D E F G H\n1 . . . . . . . .\n2 . . . . . . . .\n3 . . . . . . . .\n4 . . "
                ". * # . . .\n"
                "5 . . . # * . . .\n6 . . . . . . . .\n7 . . . . . . . .\n8 . . . . . . . .\n");
}

TEST(Replay, ASideWithNoMovePasses) {
  expect_answer("replay", "1\n9\nd3\nc3\nb3\nb2\nf5\na3\na1\nc1\ne3\n",
                "  A B C D E F G H\n1 # . * . . . . .\n2 . * . . . . . .\n3 * * * * * . . .\n4 . . "
                ". # # . . .\n"
                "5 . . . # # # . .\n6 . . . . . . . .\n7 . . . . . . . .\n8 . . . . . . . .\n");
}

TEST(Replay, RefusesMalformedAndIllegalMoves) {
  for (const std::string move : {"5", "5F5", "9F", "0F", "5I", "5@", "55", "FF", "F9", "`5"}) {
    expect_refusal(
        "replay", "1\n1\n" + move,
        "3: expected a move (row 1 to 8 and column A to H, such as 5 F), found \"" + move + '"');
  }
  expect_refusal("replay", "1\n61\n", "2: expected the number of moves (at most 60), found \"61\"");
  expect_refusal("replay", "1\n1\na1\n",
                 "3: 1A is not legal for Black: it flips nothing. Legal moves: 3D 4C 5F 6E");
}

TEST(YinYang, AnswersGridsThatPlayCannotReach) {
  expect_answer("yinyang", repeated("1111\n", 4), "Meruem\n16 0\n");
  expect_answer("yinyang", repeated("1122\n", 4), "Komugi\n8 8\n");
}

TEST(JudgeProgram, StopsReadingAfterTheLastGame) {
  for (const std::string rest : {"\n", "\r", "\nmore text\n"}) {
    Trickle pipe("1120211120121211" + rest, 1);
    std::istream in(&pipe);
    std::ostringstream out;
    EXPECT_EQ(sut::run_judge("yinyang", in, out, out), 0);
    EXPECT_EQ(out.str(), "Meruem\n10 6\n");
    EXPECT_FALSE(pipe.reached_end());
  }
}

TEST(JudgeProgram, NeedsNoStreams) {
  EXPECT_EQ(sut::judged_without_streams("1120211120121211\n"), "Meruem\n10 6\n");
}

TEST(JudgeProgram, ExitsWith2OnBadInputAndPrintsNoPartialAnswer) {
  std::istringstream in("2\n0\nx\n");
  std::ostringstream out;
  std::ostringstream errors;
  EXPECT_EQ(sut::run_judge("replay", in, out, errors), 2);
  EXPECT_EQ(out.str(), "");
  EXPECT_EQ(errors.str(), "<stdin>:3: expected the number of moves (at most 60), found \"x\"\n");
}

TEST(JudgeProgram, ExitsWith2IfTheAnswerCannotBeWritten) {
  std::istringstream in("1\n0\n");
  std::ostream broken(nullptr);
  std::ostringstream errors;
  EXPECT_EQ(sut::run_judge("replay", in, broken, errors), 2);
  EXPECT_EQ(errors.str(), "cannot write the answer\n");
}

}  // namespace
}  // namespace flipcheck
