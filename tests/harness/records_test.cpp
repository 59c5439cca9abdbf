// The record formats, on small games of our own.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include <sstream>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/records/position.hpp"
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
const std::string kFullGame =
    "c4c5f6c3b5g7e3e6c2f3g3a5h8b3f4f2b4f5f7h3a3d2e2e1a6e7d7c1c6g8f1g4d1b6b1d3g6b7f8a7c7h6a8b2g5g2a1"
    "d6h2h5a4d8c8h7e8a2h4b8g1h1";
const std::string kOpeningBoard = std::string(27, '-') + "OX------XO" + std::string(27, '-');

std::string wrong(const std::string& claim) {
  return "move 9: " + claim + ", but the game ends 64-0";
}

std::string unreadable(const std::string& result) {
  return wrong("the result \"" + result + "\" cannot be read") +
         ". Write a score as 40-24 or +16, and anything else as a comment";
}

std::string wrapped(const std::string& text, std::size_t width) {
  std::string lines;
  for (std::size_t at = 0; at < text.size(); at += width) lines += text.substr(at, width) + "\n";
  return lines;
}

std::string format_of(const std::string& bytes) {
  return read_records("", bytes, [](const Record&) {});
}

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

TEST(Transcripts, ANumberedListKeepsEachOfItsGames) {
  EXPECT_EQ(games_in("1. f5d6c3d3\n2. f5f6e6f4\n3. d3c3c4e3\n4. f5d6\n5. c4c3\n"),
            "4/0 | 4/0 | 4/0 | 2/0 | 2/0");
  EXPECT_EQ(games_in("1. e6f6\n2. f5d6c3d3c4\n"), "2/0 | 5/0");  // Legal as one game, too.
  EXPECT_EQ(games_in("1. f5f6\n2. e6\n3. d3c3c4\n"), "line 2 | 3/0");
  EXPECT_EQ(games_in("1) f5d6\n2) f5f6\n3) f5f4\n"), "2/0 | 2/0 | 2/0");
  EXPECT_EQ(games_in("30. " + wrapped(kFullGame, 40) + "31. f5d6\n"), "60/1 | 2/0");
  EXPECT_EQ(games_in("1) 1. f5 d6\n2. c3 d3\n2) 1. f5 d6\n2. c3 d3\n3. c4\n"), "4/0 | 5/0");
  EXPECT_EQ(games_in("1. f5 d6\n2. f5 f6\n"), "line 2");
}

TEST(Transcripts, MayBeWrappedAtAnyWidth) {
  for (std::size_t width = 2; width < 122; ++width) {
    for (const std::string between : {"", "\n"}) {
      EXPECT_EQ(games_in(wrapped(kFullGame, width) + between + wrapped(kFullGame, width)),
                "60/1 | 60/1")
          << width;
    }
  }
}

TEST(Transcripts, TheLinesAfterOneThatFitsBothWaysDecide) {
  EXPECT_EQ(games_in("f5 f6\ne6 f4\ne3 c5\nc4 e7\n"), "8/0");
  EXPECT_EQ(games_in(wrapped("f5f6e6f4e3c5c4e7", 4) + wrapped(kFullGame, 4)), "8/0 | 60/1");
  EXPECT_EQ(games_in("f5d6\nc4d3\ne6f4\ne3f3\nc6f6\n"), "10/0");
  EXPECT_EQ(games_in("f5d6\nc3d3\n" + wrapped("c4e3f6e6f5c5f4g6f7", 2)), "4/0 | 9/0");
  EXPECT_EQ(games_in("f5f6\ne6f4\n"), "2/0 | 2/0");
  EXPECT_EQ(games_in("f5f6\ne6f4\nd3c5\nc4c3\n"), "2/0 | 2/0 | 2/0 | 2/0");
  EXPECT_TRUE(games_in("f5f6\ne6f4\nf5a1\n").starts_with("2/0 | 2/0 | move 2: a1"));
  EXPECT_EQ(games_in("f5f6\ne6f4\ne3\n"), "line 2");
  EXPECT_EQ(games_in("f5f6\ne6f4\na1c5\n"), "line 2");
}

TEST(Transcripts, AWrongMoveInAWrappedGameIsOneFlawAtItsPlace) {
  for (std::size_t move = 1; move < 60; ++move) {
    const std::string game = std::string(kFullGame).replace(2 * move, 2, "d4");
    const std::string report = games_in(wrapped(game, 40) + "f5d6\n");
    EXPECT_TRUE(report.starts_with("move " + std::to_string(move + 1) + ": d4")) << report;
    EXPECT_EQ(report.substr(report.find('|')), "| 2/0");
  }
}

TEST(Transcripts, ShortOrFlawedGamesAreNotTakenForOneWrappedGame) {
  EXPECT_EQ(games_in("f5d6\nc4\nd3\n"), "2/0 | 1/0 | 1/0");
  const std::string start = kFullGame.substr(0, 40);
  EXPECT_TRUE(games_in(start + "\na1" + start.substr(2)).starts_with("20/0 | move 1: a1"));
}

TEST(Transcripts, ANameMayComeFirstButAGarbledMoveIsNone) {
  for (const std::string name : {"Tiger: ", "Tiger ", "Parallel opening\t", "No-Cat (1987) ",
                                 "A:", "Line A1: ", "3. 虎定石 ", "Tiger 1. "}) {
    EXPECT_EQ(games_in(name + "f5d6c3"), "3/0") << name;
  }
  for (const std::string garbled : {"z9d6c3", "fS d6 c3", "ff5d6c3", "f d6c3", "foo d6c3",
                                    "Tiger z9 d6", "Tiger: z9d6", "f: d6", "zz f5", "f5 zzz c4"}) {
    EXPECT_EQ(games_in(garbled), "line 1") << garbled;
  }
  EXPECT_TRUE(games_in("Tiger: a1").starts_with("move 1: a1 is not legal"));
}

TEST(Transcripts, ANameHoldsNoMoves) {
  for (const std::string moves : {"f5d6a1", "f5 d6", "1. f5 2. d6"}) {
    EXPECT_EQ(games_in("Game 1 " + moves + " Game 2: f5d6c3"), "line 1") << moves;
  }
}

TEST(Transcripts, ANumberAfterTheMovesIsNotDropped) {
  for (const std::string number : {" 65", " 640", " 70 80"}) {
    EXPECT_TRUE(contains(games_in(kWipeOut + number), "may be Black's count")) << number;
  }
  EXPECT_EQ(games_in(kWipeOut + " 60-4-0"), "line 1");
  EXPECT_EQ(games_in(kWipeOut + " -64 2020.01.05"), wrong("the stored score is -64"));
  EXPECT_EQ(games_in("1-f5 2-d6 5/1/20"), "2/0");
}

TEST(Transcripts, AScoreAfterTheMovesIsChecked) {
  for (const std::string score :
       {" 64 0", "\t13-0", " +64", " +13.00", ": 64:0", " (64–0)", " B+64", ",64,0", " 64", " 1",
        " 1-0", " 1984", " 2020-01-05", "\n64 0"}) {
    EXPECT_EQ(games_in(kWipeOut + score), "9/0") << score;
  }
  for (const std::string score : {" 60 4", " 60 - 4", " 60—4", " 60/4", " (60:4)", " 60 4 1984",
                                  " 1984 60 4", " 64-0 60-4", "\n60-4"}) {
    EXPECT_EQ(games_in(kWipeOut + score), wrong("the stored score is 60-4")) << score;
  }
  for (const std::string score : {" -64", " −64", "-64", " W+64", " -64 10", " 64 0 -64"}) {
    EXPECT_EQ(games_in(kWipeOut + score), wrong("the stored score is -64")) << score;
  }
  EXPECT_EQ(games_in(kWipeOut + " -1"), wrong("the stored winner is White"));
  EXPECT_TRUE(games_in(kWipeOut + " 26").starts_with(wrong("26 may be Black's count or margin")));
}

TEST(Transcripts, MayStartFromABoard) {
  for (const std::string rest : {" O;F4F5", " O; f4 f5", "O f4f5", " O f4f5 *"}) {
    EXPECT_EQ(games_in(kOpeningBoard + rest).substr(0, 3), "2/0") << rest;
  }
  EXPECT_EQ(games_in(kOpeningBoard + " X; F5:+0; D3:+0;"), "0/0");
  EXPECT_EQ(games_in(kOpeningBoard + " f5\n" + kOpeningBoard.substr(1) + " X f5\n" + kOpeningBoard +
                     "X O f5"),
            "line 1 | line 2 | line 3");
}

TEST(Formats, AreToldByTheirGamesAndNotByComments) {
  const std::string comment = "# [a \"b\"] (;c) moves,winner\n";
  for (const auto& [game, format] : {std::pair{"f5 # [\"x\"]", "transcripts"},
                                     {"[A \"(;\"]\nf5", "PGN"},
                                     {"(;B[f5];)", "GGF"},
                                     {"(;GM[2];B[f5])", "SGF"},
                                     {"(\n;FF[4]\nB[f5];)", "SGF"},
                                     {"7,1,f5", "CSV"},
                                     {"+f5: +00 10", "Logistello"}}) {
    EXPECT_EQ(format_of(comment + game), format);
    EXPECT_EQ(games_in(comment + game), "1/0") << game;
  }
}

TEST(Formats, AGameAfterAHashAndANumberIsNotTakenForAComment) {
  EXPECT_EQ(games_in("f5\n#1 f5d6a1\n#2: Tiger f5d6\n#3 a1\nf5"),
            "1/0 | line 2 | line 3 | line 4 | 1/0");
  EXPECT_EQ(games_in("f5\n# 1 f5d6\n#f5d6\n#1. f5 d6\n#1 seed, who plays f5"), "1/0");
  EXPECT_EQ(games_in("1,1,f5\n#2,1,f5d6"), "1/0 | line 2");
  EXPECT_EQ(games_in("+f5\n#2 +f5-d6"), "1/0 | line 2");
  EXPECT_EQ(games_in("[A \"1\"]\n#2 f5 d6"), "line 2");
  EXPECT_EQ(games_in("(;B[f5];)\n#2 (;B[f5];)"), "1/0 | line 2 | 1/0");
}

TEST(Formats, AFileThatCannotBeReadIsNamed) {
  try {
    read_records("a.wtb", "short", [](const Record&) {});
    FAIL();
  } catch (const Error& error) {
    EXPECT_TRUE(std::string(error.what()).starts_with("a.wtb: truncated")) << error.what();
  }
}

TEST(Results, AreCheckedOrKnownToSayNothingOrRefused) {
  const auto expect = [](const std::string& result, const std::string& expected) {
    const std::string moves = "B[d3]W[e3]B[f6]W[c4]B[b3]W[c3]B[f3]W[f4]B[g4]";
    for (const std::string& game : {fmt::format("[Result \"{}\"]\n{}", result, kWipeOut),
                                    fmt::format("(;GM[2]RE[{}];{})", result, moves),
                                    fmt::format("(;GM[Othello]RE[{}]{};)", result, moves),
                                    fmt::format("moves,result\n{},{}", kWipeOut, result)}) {
      EXPECT_EQ(games_in(game), expected) << game;
    }
  };
  for (const char* const result :
       {"", "*", "?", "0-1", "1/2-1/2", "Void", "W+R", "W+Time", "-64.00:r", "0-64 (time)",
        "White wins by resignation", "64-0 Black wins", "Black wins by 13", "b+", "64.0"}) {
    expect(result, "9/0");
  }
  for (const char* const result : {"60-4 Black wins", "60.0-4.0", "Black won 4-60"}) {
    expect(result, wrong("the stored score is 60-4"));
  }
  for (const char* const result : {"White+64", "w+64", "White wins by 64"}) {
    expect(result, wrong("the stored score is -64"));
  }
  expect("64-0 White wins", wrong("the stored score is 0-64"));
  expect("White", wrong("the stored winner is White"));
  expect("Draw", wrong("the stored score is +0"));
  for (const char* const result : {"6O-4", "W+12.5", "60-4-0", "Black lost", "Tim won"}) {
    expect(result, unreadable(result));
  }
  EXPECT_EQ(games_in("[Result \"adjourned\"]\nf5"), "1/0");
}

TEST(Formats, AStreamCountsLinesAcrossItsPieces) {
  std::string text = "f5\n";
  for (int line = 0; line < 100'000; ++line) text += "\r\n";
  std::istringstream stream(text + "f5d6");
  std::vector<std::int64_t> lines;
  read_records("", stream, [&](const Record& record) { lines.push_back(record.line); });
  EXPECT_EQ(lines, (std::vector<std::int64_t>{1, 100'002}));
}

TEST(Position, IsReadFromMovesOrABoard) {
  const reference::Game after = position_in("f5 d6 c3");
  EXPECT_EQ(after.to_move, reference::Disc::white);
  EXPECT_EQ(count(after.board, reference::Disc::black), 5);
  EXPECT_EQ(position_in(kOpeningBoard + " O; F4:+0;").to_move, reference::Disc::white);
  EXPECT_EQ(position_in("d3c3b3b2f5a3a1c1").to_move, reference::Disc::black);
  EXPECT_EQ(position_in("d3c3b3b2f5a3a1c1--").to_move, reference::Disc::white);
  for (const char* const text : {"", "f5f5", "z9", "f5\nf5"}) {
    EXPECT_THROW(position_in(text), Error) << text;
  }
}

TEST(Csv, FindsItsColumnsAndChecksTheWinner) {
  EXPECT_EQ(games_in("id,winner,game_moves\n1,1," + kWipeOut + "\n,,\n2,-1," + kWipeOut + "\n3,0," +
                     kWipeOut + "\n4,-1,f5\n5,2,f5\n6,1\n7,1,f5,d6\n"),
            "9/0 | " + wrong("the stored winner is White") + " | " +
                wrong("the stored result is a draw") + " | 1/0 | line 7 | line 8 | line 9");
  EXPECT_EQ(games_in("Our games\nMoves;Note;Winner\n\"" + kWipeOut + "\";\"a;b\";-1,0\n"),
            wrong("the stored winner is White"));
}

TEST(Csv, ChecksEachColumnThatHoldsAScore) {
  for (const std::string table :
       {"id,moves,score\n1,G,60-4", "moves,black_score,white_score\nG,60,4",
        "Discs White;Moves;Final black discs\n4,0;G;60,0"}) {
    EXPECT_EQ(games_in(replaced(table, "G", kWipeOut)), wrong("the stored score is 60-4")) << table;
  }
  EXPECT_EQ(
      games_in(replaced("moves,blackScore,whiteScore\nG,13,0\nG,,\nG,64,\nG,,4", "G", kWipeOut)),
      "9/0 | 9/0 | 9/0 | " + unreadable("?-4"));
}

TEST(Csv, ARowIsNoHeaderForHoldingAColumnsName) {
  EXPECT_EQ(games_in("note,moves\nmoves,f5d6\nx,moves\nnote,moves\nx,f5\nmoves,winner\nf5d6c3,1"),
            "2/0 | line 3 | 1/0 | 3/0");
}

TEST(Logistello, ChecksTheMoverAndTheMargin) {
  const std::string moves = "+d3-e3+f6-c4+b3-c3+f3-f4+g4";
  EXPECT_EQ(games_in(moves + ": +64 10\n" + moves + ": -04 10\n+f5+d6\n+f5d6\n+f5: +00 10+f5\n"),
            "9/0 | " + wrong("the stored score is -4") +
                " | move 2: Black plays d6, but it is White's turn | line 4 | line 5");
}

TEST(Sgf, ReadsTheMainLineItsSetupAndItsResult) {
  const std::string start = "(;GM[2]AB[a1]\nAW[b1] [c1]";
  EXPECT_EQ(games_in(start + "PL[W]RE[B+64];W[];B[d1])" + start + "RE[W+R]B[da];)"), "1/1 | 1/0");
  EXPECT_EQ(games_in(start + "RE[W+64];B[d1])"),
            "move 1: the stored score is -64, but the game ends 64-0");
  EXPECT_EQ(games_in(start + "RE[0];B[d1])"),
            "move 1: the stored score is +0, but the game ends 64-0");
  EXPECT_EQ(games_in("(;GM[2]AW[b1:d1]AB[a1]KM[2]RE[B+62];B[e1])"), "1/0");
  EXPECT_EQ(games_in("(;GM[2]AB[a1];B[f5]C[a \\] (;-)\n](;W[d6](;B[c3])(;B[a1]))(;W[a1]))"), "3/0");
  EXPECT_EQ(games_in("(;FF[4]GM[1];B[pd])(;GM[2]SZ[10])(;GM[2];B[f5];AB[a1])"),
            "skipped | skipped | skipped");
}

TEST(Sgf, AGameThatIsCutShortDoesNotSwallowTheNext) {
  EXPECT_EQ(games_in("(;GM[2];B[f5]\n(;GM[2];B[f5];W[d\n(;GM[2];B[f5])\nx\n(;GM[2];B[f5]"),
            "line 2 | line 2 | 1/0 | line 4 | line 5");
}

TEST(Pgn, ReadsTagsAsProgramsWriteThem) {
  for (const std::string tags :
       {R"([ Event "x" ])", R"([Event "x"] {one} [Site "y"] ; two)", R"({a} [Event "x"])",
        R"([Event "a [\"b\"] c"])", R"([Event "a "b" c"])", R"([Site "C:\"])",
        R"([Site "C:\"] [A "b"])", "[Date \"1\"]\n[Date \"2\"]",
        "[Site \"1\"]\n[Round \"1\"]\n[Site \"2\"]"}) {
    EXPECT_EQ(games_in(fmt::format("{}\n[Result \"60–4\"] {}", tags, kWipeOut)),
              wrong("the stored score is 60-4"))
        << tags;
  }
  EXPECT_EQ(games_in("[Event \"a\"]\n[Site \"b\"]\n[Event \"a\"]\nf5"), "line 3 | 1/0");
  EXPECT_EQ(games_in("[Result \"64-0\"]\n" + kWipeOut + " 60-4"),
            wrong("the stored score is 60-4"));
}

TEST(Pgn, AGameNeedsNoTags) {
  for (const std::string next : {"\n1.f5 f6 2.e6", "\n1) f5 f6 2) e6", "\n1 f5 f6 2 e6",
                                 "\n01. f5 f6 02. e6", " * 1. f5 f6 2. e6", " 1-0\nf5f6e6"}) {
    EXPECT_EQ(games_in("[A \"1\"]\n1. f5 d6" + next), "2/0 | 3/0") << next;
  }
  EXPECT_EQ(games_in("[A \"1\"]\n1. f5\n1. f5\n1. d6\n1. f5 {a}\n1... d6 1.0-0.0"),
            "1/0 | 2/0 | 2/0");
}

TEST(Pgn, APercentSignHidesMovesOnlyInTheFirstColumn) {
  EXPECT_EQ(games_in("[A \"1\"]\n1. f5 52% d6 a1"), "line 2");
  EXPECT_EQ(games_in("[A \"1\"]\n% a1\n1. f5 (d3 52%) d6 % a note"), "2/0");
}

TEST(Pgn, StartsFromAFen) {
  EXPECT_EQ(games_in("[FEN \"8/8/8/8/8/8/8/Pp6 w - - 0 1\"]\n[Result \"0-64\"]\n1. c1"), "1/0");
  EXPECT_EQ(games_in("[FEN \"8/8/8/8/8/8/8/Pp7 w\"]\n1. c1"), "skipped");
}

TEST(Wthor, AnEmptyFileNeedsARealHeader) {
  std::string header(16, '\0');
  EXPECT_THROW(games_in(header), Error);
  EXPECT_EQ(format_of(header.replace(0, 4, "\x14\x1a\x01\x1f")), "WTHOR");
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
  EXPECT_EQ(games_in("(;KM[.5]RE[-2.5]" + start + "B[c1];)(;RE[-64:r]" + start + "B[c1];)"),
            "1/1 | 1/1");
  EXPECT_EQ(games_in("(;W[d3];)"), "move 1: White plays d3, but it is Black's turn");
  EXPECT_EQ(games_in("(;BO[10 -]B[j9];)\n(;B[d3\n(;B[d3];)\n(;B[d3]"),
            "skipped | line 2 | 1/0 | line 4");
}

TEST(Ggf, OnlyKomiAndAntiOthelloTurnTheCheckOff) {
  const auto game = [](const std::string& type) {
    return games_in("(;TY[" + type + "]RE[-2]BO[8 *O" + std::string(62, '-') + " *]B[c1];)");
  };
  for (const char* const type : {"8k", "8a", "s8kr18", "8 Anti"}) EXPECT_EQ(game(type), "1/0");
  for (const char* const type : {"8", "s8r18", "8 standard", "8 ranked"}) {
    EXPECT_EQ(game(type), "move 1: the stored score is -2, but the game ends 64-0") << type;
  }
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
