// Text that stays text, causes that are proved, and failures that are survived.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <csignal>

#include "harness/base/isolation.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/causes.hpp"
#include "harness/builtin/verify/sweeps.hpp"
#include "harness/report/reports.hpp"
#include "tests/examples.hpp"

namespace flipcheck {
namespace {

TEST(Text, PrintableKeepsLettersAndSpellsOutTheRest) {
  EXPECT_EQ(printable("黑白 é\t\n"), "黑白 é\t\n");
  EXPECT_EQ(printable("\x1b[2J\r\xff\xc0\x80\xc2\x9b\xed\xa0\x80\xe9\xbb"),
            R"(\x1b[2J\x0d\xff\xc0\x80\xc2\x9b\xed\xa0\x80\xe9\xbb)");
  EXPECT_EQ(with_invisibles("a \t\r\n"), "a·\\t\\r⏎");
  EXPECT_EQ(shell_quoted("it's $HOME"), R"('it'\''s $HOME')");
}

std::string causes_of(const std::function<std::string(const std::string&)>& mistake) {
  const Problem& problem = find_problem("uva220");
  const Case sample = samples_of(problem).at(0);
  return fmt::to_string(fmt::join(
      proven_causes(problem, sample.input, *sample.answer, mistake(*sample.answer)), "; "));
}

TEST(Causes, AreNamedWhenUndoingThemGivesTheAnswer) {
  EXPECT_EQ(causes_of([](const auto& text) { return text + "\n"; }),
            "there is a blank line after the last game");
  EXPECT_EQ(causes_of([](const auto& text) { return replaced(text, "\n\n", "\n"); }),
            "the blank line between games is missing");
  EXPECT_EQ(causes_of([](const auto& text) {
              return replaced(replaced(text, ")\n", ") \n"), "  ", " ");
            }),
            "a line has a trailing space; the counts are bare, as in othello; uva220 pads each to "
            "two columns (%2d)");
}

TEST(Causes, AreNotGuessed) {
  EXPECT_EQ(causes_of([](const auto& text) { return replaced(text, "(3,5)", "(3,6)") + "\n"; }),
            "");
}

TEST(Report, CutsALargeInputToAFewLines) {
  std::string input;
  for (int line = 0; line < 500; ++line) input += std::string(1000, '7') + '\n';
  const std::string text = details_text({.problem = "p",
                                         .program = "a",
                                         .verdict = Verdict::RE,
                                         .shrunk = Shrunk{{Verdict::RE, {.input = input}}}});
  EXPECT_TRUE(contains(text, "7... (1,000 bytes)\n  ... and 492 more lines\n")) << text;
  EXPECT_LT(text.size(), 1200U);
}

TEST(Isolation, ReportsTheLowestFailureWhateverTheJobs) {
  for (const int jobs : {1, 2, 7}) {
    const auto failure = first_fault("it", 500, jobs, [](std::uint64_t index) {
      if (index == 41) std::raise(SIGSEGV);
      return index < 42 ? Fault() : "wrong";
    });
    EXPECT_EQ(failure.value().test.input, "41");
    EXPECT_EQ(failure->message, "it is killed by SIGSEGV (Segmentation fault)");
  }
}

TEST(Isolation, TurnsAHangIntoAResult) {
  const auto run = run_isolated([] {
    const Watchdog watchdog(1);
    for (volatile bool spinning = true; spinning;) {
    }
    return std::string();
  });
  EXPECT_EQ(describe_death(run), "hangs");
}

}  // namespace
}  // namespace flipcheck
