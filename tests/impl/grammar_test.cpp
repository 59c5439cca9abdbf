// The lenient grammar, on both sides.
#include "tests/examples.hpp"

namespace flipcheck {
namespace {

const std::string kGames = "expected the number of games, found ";
const std::string kGridRow = "expected a row of the grid (4 of 0, 1 and 2), found ";
const std::string kTooLong = "expected a line of at most 4096 bytes";
const std::string kBom = "\xEF\xBB\xBF";

TEST(Grammar, ReadsAGridHoweverItIsSavedOrTyped) {
  for (const std::string& input : std::vector<std::string>{
           "1 1 2 0\n2 1 1 1\n2 0 1 2\n1 2 1 1", "1120\r\n2111\r\n2012\r\n1211\r\n",
           "1120\r2111\r2012\r1211\r", kBom + "1,1,2,0\n2;1;1;1\n2\t0\t1\t2\n1, 2,  1 ;1\n\x1a",
           "\n \t\n  1120\t\n\n2111 \n2012\n1211\x1a", "1120211120121211\n",
           "1 1 2 0 2 1 1 1 2 0 1 2 1 2 1 1\n\n\n"}) {
    expect_answer("yinyang", input, "Meruem\n10 6\n");
  }
}

TEST(Grammar, RefusesARowThatIsPartlySeparatedOrHasSeparatorsAtItsEnds) {
  const std::string first_line = "1: " + kGridRow;
  for (const std::string row : {"11 20", "1 120", "1 1 20", ",1120", "1120,", ",", "112", "11201",
                                "1123", "112/", "11202111201212111", "1120 2111 2012 1211"}) {
    expect_refusal("yinyang", row + "\n", first_line + in_quotes(row));
  }
  expect_refusal("yinyang", "1120\n1120211120121211\n", "2: " + kGridRow + "\"1120211120121211\"");
}

TEST(Grammar, CountsLinesWhateverEndsThem) {
  expect_refusal("yinyang", "", "1: " + kGridRow + "the end of the input");
  expect_refusal("yinyang", kBom, "1: " + kGridRow + "the end of the input");
  expect_refusal("yinyang", "\x1a", "1: " + kGridRow + "the end of the input");
  expect_refusal("yinyang", "1120", "2: " + kGridRow + "the end of the input");
  expect_refusal("yinyang", "1120\r\n\x1a", "2: " + kGridRow + "the end of the input");
  expect_refusal("yinyang", "\r\r\n\n\r ", "6: " + kGridRow + "the end of the input");
  expect_refusal("yinyang", "1120211120121211\n\nx",
                 "3: expected the end of the input, found \"x\"");
}

TEST(Grammar, SkipsOnlyALeadingBomAndAFinalControlZ) {
  expect_answer("replay", kBom + "\n0", "");
  expect_refusal("replay", kBom + kBom + "0", "1: " + kGames + "\"???0\"");
  expect_refusal("replay", "\n" + kBom + "0", "2: " + kGames + "\"???0\"");
  expect_refusal("replay", "\xEF\xBB", "1: " + kGames + "\"??\"");
  expect_refusal("replay",
                 "\xEF\xBB"
                 "00",
                 "1: " + kGames + "\"??00\"");
  expect_refusal("replay", "0\x1a\n", "1: " + kGames + "\"0?\"");
  expect_refusal("replay", "0\x1a\x1a", "1: " + kGames + "\"0?\"");
}

TEST(Grammar, ALineHoldsAtMost4096Bytes) {
  expect_answer("replay", kBom + repeated(" ", 4095) + "0\x1a", "");
  expect_refusal("replay", repeated(" ", 4096) + "0\n", "1: " + kTooLong);
  expect_refusal("replay", "\n" + repeated("0", 100'000), "2: " + kTooLong);
}

TEST(Grammar, ACountIsOneDecimalNumberThatFits) {
  const std::string first_line = "1: " + kGames;
  expect_answer("uva220", "000\n", "");
  for (const std::string count :
       {"-1", "+1", "1 2", "1,", "1.0", "0x1", "1e3", "/", ":", "Games", "9223372036854775808",
        "9223372036854775810", "18446744073709551617"}) {
    expect_refusal("uva220", count + "\n", first_line + in_quotes(count));
  }
  expect_refusal("uva220", "", "1: " + kGames + "the end of the input");
  expect_refusal("replay", "9223372036854775807\n",
                 "2: expected the number of moves (at most 60), found the end of the input");
}

TEST(Grammar, QuotesAtMost40PrintableCharacters) {
  expect_refusal("replay", repeated("x", 40), "1: " + kGames + '"' + repeated("x", 40) + '"');
  expect_refusal("replay", repeated("x", 41), "1: " + kGames + '"' + repeated("x", 40) + "...\"");
  expect_refusal("replay", "\x1f ~\x7f\x80", "1: " + kGames + "\"? ~??\"");
}

TEST(Grammar, InputsAndAnswersMayBeLargerThanAnyBuffer) {
  constexpr int kCount = 3000;
  const std::string game =
      "Black - 4 White - 1\n" + kEmptyRows + "---WB---\n---BBB--\n" + kEmptyRows;
  expect_answer(
      "othello",
      std::to_string(kCount) + "\r\n" + repeated(kOpeningBoard + "B\r\nM56\r\nQ\r\n", kCount),
      repeated(game + "\n", kCount - 1) + game);
}

}  // namespace
}  // namespace flipcheck
