// The spec's language, its cases and its shrinker, with no program to run.
#include <gtest/gtest.h>

#include <set>
#include <sstream>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/engine/shrink.hpp"
#include "harness/problem/shrinking.hpp"
#include "harness/spec/cases.hpp"
#include "harness/spec/generate/generator.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::spec {
namespace {

using Numbers = std::vector<std::int64_t>;

/// A slash stands for a line's end.
std::string unfolded(std::string_view input) { return replaced(input, "/", "\n"); }

Numbers numbers_of(const std::string& input) {
  std::istringstream in(input);
  return {std::istream_iterator<std::int64_t>(in), {}};
}

std::string verdict_on(const std::string& text, std::string_view input,
                       Spacing spacing = Spacing::strict) {
  const auto violation = violation_in(parse(text), unfolded(input), spacing);
  return violation ? std::to_string(violation->line) + ": " + violation->message : "valid";
}

Task task_for(const std::string& text) {
  const auto spec = std::make_shared<const Spec>(load(text));
  Task task{.cases = cases_of(spec), .shrinking = {.seconds = 1e6}};
  add_input_passes({.spec = spec}, task);
  return task;
}

std::string refusal_of(const std::string& text) try {
  task_for(text);
  return "accepted";
} catch (const Error& error) {
  return error.what();
}

TEST(Spec, NamesTheLineAndTheLimitThatAnInputBreaks) {
  const std::vector<std::array<std::string, 3>> examples{
      {"n=1..5 k=0..n", "5 7/", "1: k = 7 breaks k=0..n, where n = 5"},
      {"n=1..5; a[n]=-9..9", "2/3 -10/", "2: a[2] = -10 breaks a[n]=-9..9"},
      {"n=1..5; a[n]=1..9", "2/3/", "2: expected a[2] of a[n]=1..9, but found the end of the line"},
      {"n=1..5; a[n]=1..9", "1/3 4/", "2: expected the end of the line, but found \"4\""},
      {"n=1..5", "1/2/", "2: expected the end of the input, but found \"2\""},
      {"n=0..5", "05/", "1: expected a plain whole number for n of n=0..5, but found \"05\""},
      {"n=0..5", "-0/", "1: expected a plain whole number for n of n=0..5, but found \"-0\""},
      {"a[12]=-9..9", "1 07 1 1 1 1 1 1 1 1 1 1 1 1/",
       "1: expected a plain whole number for a[2] of a[12]=-9..9, but found \"07\""},
      {"a[12]=-9..9", "1 -0 1 1 1 1 1 1 1 1 1 1 1 1/",
       "1: expected a plain whole number for a[2] of a[12]=-9..9, but found \"-0\""},
      {"a[12]=-9..9", "1 -10 1 1 1 1 1 1 1 1 1 1/", "1: a[2] = -10 breaks a[12]=-9..9"},
      {"a[12]=-9..9", " 1 1 1 1 1 1 1 1 1 1 1 1/", "1: the line starts with a blank"},
      {"x=0..2^64-1", "18446744073709551615/", "valid"},
      {"x=0..2^64-1", "18446744073709551616/", "1: x = 18446744073709551616 breaks x=0..2^64-1"},
      {"x=-7/2..0", "-4/", "valid"},
      {"n=1..2·10⁵ k=−1..n, n×k ≤ 9", "200000 -1/", "valid"},
      {"x=1..2.5e1", "26/", "1: x = 26 breaks x=1..2.5e1"},
      {"n=1..9 x=0.00..n", "2 2.01/", "1: x = 2.01 breaks x=0.00..n, where n = 2"},
      {"x=0.0..1", "0.25/",
       "1: expected a number with at most 1 decimal for x of x=0.0..1, but found \"0.25\""},
      {"a[3]=1..9 sorted", "2 2 1/", "1: a[3] = 1, after 2, breaks a[3]=1..9 sorted"},
      {"p=perm(3)", "2 1 2/", "1: a second 2 breaks p=perm(3)"},
      {"p=parents(3)", "1 3/", "1: p[2] = 3 breaks p=parents(3)"},
      {"s=[a-c]{2,3}", "abd/", "1: \"d\", character 3 of s, breaks s=[a-c]{2,3}"},
      {"s=[1-9][0-9]{0,2}", "1000/", "1: len(s) = 4 breaks s=[1-9][0-9]{0,2}"},
      {"s=[1-9][0-9]{0,2}", "01/", "1: \"0\", character 1 of s, breaks s=[1-9][0-9]{0,2}"},
      {"3*{ n=1..9 }; sum(n)<10", "5/5/1/", "2: a total of 10 breaks sum(n)<10"},
      {"2*{ a[2]=1..9; sum(a)<=9 }", "4 5/5 4/", "valid"},
      {"l=1..9 r=1..9; l<r", "3 3/", "1: the input breaks l<r, where l = 3, r = 3"},
      {"3*{ x=1..9 y=1..9 } distinct", "1 2/2 1/1 2/",
       "3: a repeat of line 1 breaks 3*{ ... } distinct"},
      {"2*{ 1 x=1..9 | 2 }", "2/3/", "2: expected 1 x=1..9 | 2, but found \"3\""},
      {"k=1..2 x=1..5 | k=3..4", "2 6/", "1: x = 6 breaks x=1..5"},
      {"tree(4)", "1 2/2 1/3 4/", "2: a cycle breaks tree(4)"},
      {"tree(0..1)", "1 2/", "1: v = 2 breaks tree(0..1)"},
      {"graph(3,2,simple)", "1 2/2 1/", "2: a repeat of edge 1 breaks graph(3,2,simple)"},
      {"graph(3,2,simple,directed)", "1 2/2 1/", "valid"},
      {"graph(3,1) u!=v", "2 2/", "1: a loop breaks graph(3,1) u!=v"},
      {"graph(3,1) u<v", "2 1/", "1: u > v breaks graph(3,1) u<v"},
      {"graph(3,2,connected)", "1 2/1 2/",
       "2: having no path from 1 to 3 breaks graph(3,2,connected)"},
      {"graph(1e9,3,dag)", "1 7/7 900/900 1/", "3: a cycle breaks graph(1e9,3,dag)"},
      {"graph(3,3,dag)", "1 2/2 3/1 3/", "valid"},
      {"n=1..1e18 m=0..1; n*{ m*{ x=1..2 } }", "1000000000000000000 0/", "valid"}};
  for (const auto& [text, input, verdict] : examples) {
    EXPECT_EQ(verdict_on(text, input), verdict) << text;
  }
}

TEST(Spec, OnlyStrictReadingMindsBlanks) {
  const std::vector<std::array<std::string, 2>> examples{
      {"2/1 2 /", "2: the line ends with a blank"},
      {"2\r/1 2\r/", "1: the line ends with CR or CRLF, and must end with LF alone"},
      {"2/1\t2/", "2: expected one space between values, but found a tab or more spaces"},
      {" 2/1 2/", "1: the line starts with a blank"},
      {"2/1 2", "2: the line must end with a line feed"},
      {"2/1 2//", "3: expected the end of the input, but found an empty line"}};
  for (const auto& [input, verdict] : examples) {
    EXPECT_EQ(verdict_on("n=1..2; a[n]=1..2", input), verdict);
    EXPECT_EQ(verdict_on("n=1..2; a[n]=1..2", input, Spacing::lenient), "valid") << input;
  }
  EXPECT_EQ(verdict_on("n=1..2", "\ufeff2/"), "1: the file starts with a byte order mark (BOM)");
}

TEST(Spec, AWrongOneGetsThePlaceWhatWasExpectedAndAnExample) {
  EXPECT_EQ(refusal_of("n=1..5\na[n]=1..;"),
            "--spec:2:9: expected a number or an earlier name, but found \";\"\n"
            "  a[n]=1..;\n"
            "          ^\n"
            "  For example: n=1..2e5 k=0..n-1");
  const std::vector<std::array<std::string, 2>> examples{
      {"", "1:1: expected a line of the input"},
      {"n ≤ 2·10^5", "For example: n=1..2e5"},
      {"n m=1..5", "1:1: expected a name with its range"},
      {"a[3]=1..5 sortd", "1:11: expected a name with its range"},
      {"n=1..200,000", "no commas or spaces"},
      {"n=1..200 000", "no commas or spaces"},
      {"1<=n<=200,000", "no commas or spaces"},
      {"n=1..5; a[2m]=1..5", "m has no range here"},
      {"h w 1<=h,w<=9 x x>=1", "x has no range here: it lacks an upper limit"},
      {"a[3]=1..5 a[i]<a[i+1]", "a[n]=1..9 increasing"},
      {"a[3]=1..5 b[3]=1..5 a[i]<b[i]", "those of only one array"},
      {"a[3]=1..5 k=1..5 a[i]<k", "name only what comes before it"},
      {"i=1..3; a[3]=1..5 a[i]!=0", "the spec has its own i"},
      {"2*{ x=1..5 }; y=1..sum(x)", "can only have an upper limit"},
      {"x=1..9 |x|-<=2", "expected a name with its range"},
      {"p=24..28 prime", "its range has no prime"},
      {"a[3]={1,9} distinct", "too few values"},
      {"a[3]=1..5 a[i]>5", "a[i]>5 cannot be met"},
      {"p=perm(1) p[i]!=i", "p[i]!=i cannot be met"},
      {"2*{ s=[ab] } sorted", "which numbers"},
      {"n=1..5; a[n][n]=1..5", "n*{ a[m]=0..9 }"},
      {"n=1..5; n*{ x=1..5", "expected \"}\""},
      {"2*{ x=1..5 }; y=1..x", "x has no range here"},
      {"n=0..5 k=1..9/n", "always above 0"},
      {"n=1..5 n=1..5", "n has a range already"},
      {"s=[a-z]{0,3} n=1..2", "must end its line"},
      {"op=[+-*]", "no range of letters"},
      {"graph(3,2,planar)", "expected simple, connected, dag or directed"},
      {"n=5..1", "its range is empty"},
      {"a[10]=1..5 distinct", "cannot be met: its range has too few values"},
      {"n=10..20; n*{ x=1..3 y=1..3 } distinct", "too few different rows"},
      {"n=1..4 m=7..9; graph(n,m,simple)", "too many edges to be simple"},
      {"t=5..9; t*{ n=3..9 }; sum(n)<=14", "sum(n)<=14 cannot be met"},
      {"a=1..9 b=1..9 a<b b<a", "cannot be met"},
      {"x=1..1e29", "at most 1e28"},
      {"a[1e9]=1..9", "more than 256 MiB"},
      {"n=1.." + std::string(5000, '('), "at most 64 parts"},
      {"2*{2*{2*{2*{2*{2*{2*{2*{2*{x=1..2}}}}}}}}}", "at most 8 deep"},
      {std::string(20'000, ' '), "at most 16384 bytes"}};
  for (const auto& [text, part] : examples) EXPECT_PRED2(contains, refusal_of(text), part);
}

TEST(Spec, EarlyCasesAreSmallAndCoverEveryTinyInput) {
  const Task task = task_for("n=1..1e5; a[n]=0..1");
  std::set<std::string> tiny;
  std::int64_t longest = 0;
  for (std::uint64_t index = 0; index < 400; ++index) {
    const std::string input = task.cases.generate(1, index)->input;
    const std::int64_t n = numbers_of(input)[0];
    if (n <= 3) tiny.insert(input);
    EXPECT_LE(n, std::max<std::int64_t>(3, longest + longest / 4 + 1)) << index;
    longest = std::max(longest, n);
  }
  EXPECT_EQ(tiny.size(), 2 + 4 + 8);
  EXPECT_GT(longest, 5000);
}

TEST(Spec, ExtremesReachTheLimits) {
  const auto start_of = [](const std::string& text, const char* shape, std::size_t count) {
    const Spec spec = parse(text);
    Choices choices(1);
    Numbers numbers = numbers_of(Generator(spec).generate(choices, find_extreme(shape).plan));
    numbers.resize(count);
    return numbers;
  };
  const std::string tests = "t=1..100; t*{ n=1..2000; a[n]=0..n }; sum(n)<=2000";
  EXPECT_EQ(start_of(tests, "highest", 3), (Numbers{1, 2000, 2000}));
  EXPECT_EQ(start_of(tests, "many", 2), (Numbers{100, 20}));
  EXPECT_EQ(start_of("n=1..900 m=1..900 n*m<=900; n*{ a[m]=0..1 }", "square", 2),
            (Numbers{30, 30}));
  EXPECT_EQ(start_of("n=1..900 m=0..435; graph(n,m,simple)", "dense", 2), (Numbers{30, 435}));
  EXPECT_EQ(start_of("n=1..1e9; 2*{ l=1..n r=l..n }", "wide", 3),
            (Numbers{1'000'000'000, 1, 1'000'000'000}));
  EXPECT_EQ(start_of("tree(99)", "highest", 6), (Numbers{1, 2, 2, 3, 3, 4}));
  EXPECT_EQ(start_of("tree(99)", "lowest", 6), (Numbers{1, 2, 1, 3, 1, 4}));
  EXPECT_EQ(start_of("p=perm(99)", "reversed", 3), (Numbers{99, 98, 97}));
}

std::string shrunk_under(const std::string& text,
                         const std::function<bool(const Numbers&)>& fails) {
  const Task task = task_for(text);
  const Judge judge = judging_by([&](const std::string& input) {
    return fails(numbers_of(input)) ? std::optional<std::string>("fails") : std::nullopt;
  });
  const Trial trial = judge(task.cases.extremes(1).at(1), {});
  return trial.failure
             ? replaced(shrink(task.shrinking, judge, *trial.failure).failure.test.input, "\n", "/")
             : "passes";
}

TEST(Spec, ShrinkingMendsWhatRestsOnAChange) {
  const auto always = [](const Numbers& /*numbers*/) { return true; };
  EXPECT_EQ(
      shrunk_under("t=1..9; t*{ n=2..50 k=1..n; a[2*n]=-9..9 distinct; s=[1-9][0-9]{n} }", always),
      "1/2 1/0 1 2 3/100/");
  EXPECT_EQ(shrunk_under("n=3..200 m=0..400; graph(n,m,simple,connected) u<v w=5..9", always),
            "3 2/1 2 5/1 3 5/");
  // The query must go on pointing at its item.
  const auto asks_for_a_seven = [](const Numbers& in) {
    return std::any_of(in.begin() + 2 + in[0], in.end(),
                       [&](auto i) { return in[1 + i] == 7 && in[0] > i; });
  };
  EXPECT_EQ(shrunk_under("n=1..300 q=1..50; a[n]=0..9; q*{ i=1..n }", asks_for_a_seven),
            "2 1/7 0/1/");
  const auto has_a_fork = [](const Numbers& in) {
    return std::any_of(in.begin() + 1, in.end(),
                       [&](auto v) { return std::count(in.begin() + 1, in.end(), v) >= 3; });
  };
  EXPECT_EQ(shrunk_under("n=1..200; tree(n)", has_a_fork), "4/1 2/1 3/1 4/");
  EXPECT_EQ(shrunk_under("n=2..200; p=parents(n)", has_a_fork), "4/1 1 1/");
}

TEST(Spec, ScalesAnInputDownInTheSameShape) {
  const Task task = task_for("t=1..5; t*{ n=1..640 q=1..320; tree(n); q*{ v=1..n } }; sum(n)<=640");
  const std::vector<ScaledCase> cases = task.scaled(task.cases.extremes(1).at(0));
  ASSERT_EQ(cases.size(), 6);
  EXPECT_EQ(cases[0].test.name, "n = 10");
  EXPECT_EQ(cases[0].test.input,
            unfolded("1/10 5/1 2/2 3/3 4/4 5/5 6/6 7/7 8/8 9/9 10/10/10/10/10/10/"));
  EXPECT_EQ(cases[5].size, 320);
}

}  // namespace
}  // namespace flipcheck::spec
