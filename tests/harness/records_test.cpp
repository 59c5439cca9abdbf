// The record formats, on small games of our own.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/records/replay.hpp"

namespace flipcheck::records {
namespace {

/// For each game: "moves/passes", or what is wrong with it.
std::string games_in(const std::string& bytes) {
  std::vector<std::string> games;
  read_records("", bytes, [&](const Record& record) {
    const Replayed game = replay(record);
    std::string text = std::to_string(game.moves.size()) + "/" + std::to_string(game.passes);
    if (game.flaw) text = "move " + std::to_string(game.flaw->move) + ": " + game.flaw->message;
    if (record.unsupported) text = "skipped";
    if (record.error) text = "line " + std::to_string(record.error->line);
    games.push_back(text);
  });
  return fmt::to_string(fmt::join(games, " | "));
}

// Black wipes out White, 13 discs to none.
const std::string kWipeOut = "d3e3f6c4b3c3f3f4g4";

TEST(Transcripts, AreReadInEverySpelling) {
  for (const std::string text : {"f5d6c3", "F5 D6 C3\r\n", "1. f5 d6 2. c3", "1.F5 2.D6 3.C3",
                                 "f5-d6-c3", "f5, d6, c3 # a comment", "1. f5 d6\n2. c3\n",
                                 "1. f5\n2. d6\n3. c3\n", "\uFEFFf5d6c3\x1a"}) {
    EXPECT_EQ(games_in(text), "3/0") << text;
  }
  EXPECT_EQ(games_in("1. f5d6c3d3\n2. f5f6e6\n"), "4/0 | 3/0");
}

TEST(Transcripts, PassesMayBeWrittenOrNot) {
  for (const std::string pass : {"", "--", "pa", " PASS "}) {
    EXPECT_EQ(games_in("d3c3b3b2f5a3a1c1" + pass + "e3"), "9/1");
  }
  EXPECT_EQ(games_in("f5--d6"), "move 2: White passes, but can move: f4 d6 f6");
}

TEST(Transcripts, OneBadGameDoesNotHideTheRest) {
  EXPECT_EQ(games_in("f5f5\nf5z9\nf51\nf5d\nf5d6\n"),
            "move 2: f5 is not legal for White: the square is taken. Legal moves: f4 d6 f6 | "
            "line 2 | line 3 | line 4 | 2/0");
}

TEST(Pgn, ChecksScoresButNotWinnersOrUnfinishedGames) {
  const auto game = [](const std::string& result, const std::string& moves) {
    return games_in("[Event \"x\"]\n[Result \"" + result + "\"]\n" + moves + " " + result + "\n");
  };
  for (const char* const result : {"64-0", "13-0", "0-1", "1/2-1/2", "*"}) {
    EXPECT_EQ(game(result, kWipeOut), "9/0");
  }
  EXPECT_EQ(game("60-4", kWipeOut), "move 9: the stored score is 60-4, but the game ends 64-0");
  EXPECT_EQ(game("60-4", "1. F5"), "1/0");
}

TEST(Pgn, SkipsCommentsAndSurvivesTruncation) {
  EXPECT_EQ(games_in("[A \"1\"]\n1. f5! {a (\nb} d6 $2 (1... f6) ; c3\n[A \"2\"]\n1. f5 {cut\n[A "
                     "\"3\"]\nf5\n[A \"4"),
            "2/0 | line 6 | 1/0 | line 8");
}

TEST(Ggf, ReadsStartsSidesAndResults) {
  const std::string start = "BO[8 *O------ " + std::string(56, '-') + " O]";
  EXPECT_EQ(games_in("1 (;GM[Othello]RE[+64.000]" + start + "W[PA]B[C1/1.5/2];)"), "1/1");
  EXPECT_EQ(games_in("(;RE[-2]" + start + "B[c1];)"),
            "move 1: the stored score is -2, but the game ends 64-0");
  EXPECT_EQ(games_in("(;RE[-2.5]" + start + "B[c1];)(;RE[-64:r]" + start + "B[c1];)"), "1/1 | 1/1");
  EXPECT_EQ(games_in("(;W[d3];)"), "move 1: White plays d3, but it is Black's turn");
  EXPECT_EQ(games_in("(;BO[10 -]B[j9];)\n(;B[d3\n(;B[d3];)\n(;B[d3]"),
            "skipped | line 2 | 1/0 | line 4");
}

TEST(Wthor, ChecksTheSizeTheMovesAndTheScore) {
  std::string file(16 + 68, '\0');
  file[4] = 1;
  file[16 + 6] = 64;
  for (std::size_t move = 0; move < 9; ++move) {
    file[16 + 8 + move] =
        static_cast<char>(10 * (kWipeOut[2 * move + 1] - '0') + kWipeOut[2 * move] - 'a' + 1);
  }
  EXPECT_EQ(games_in(file), "9/0");
  EXPECT_THROW(games_in(file + '\0'), Error);
  EXPECT_THROW(games_in(file.substr(0, 83)), Error);
  EXPECT_THROW(games_in(file.substr(0, 10)), Error);
  file[16 + 6] = 13;
  EXPECT_EQ(games_in(file), "move 9: the stored score is 13-51, but the game ends 64-0");
  file[16 + 9] = 99;
  EXPECT_EQ(games_in(file), "move 2: row 9, column 9 is not on the board");
}

}  // namespace
}  // namespace flipcheck::records
