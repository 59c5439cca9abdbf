// What a spec's cases find, and that all of them keep to the spec.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <set>
#include <sstream>
#include <string>
#include <unordered_set>
#include <vector>

#include "bench/puzzles/corpus.hpp"
#include "bench/puzzles/hard.hpp"
#include "harness/base/text.hpp"
#include "harness/spec/cases.hpp"
#include "harness/spec/generate/generator.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::spec {
namespace {

TEST(Search, FindsEachBugOfTheCorpusEarly) {
  for (const bench::Puzzle& puzzle : bench::corpus_puzzles()) {
    EXPECT_LE(cases_to_bug(puzzle, {}, 1, 2000).value_or(2000), 400) << puzzle.name;
  }
}

TEST(Search, SoonCutsTheFirstVertexOffAnOddCycle) {
  const std::vector<bench::Puzzle> puzzles = bench::corpus_puzzles();
  const auto puzzle = std::ranges::find(puzzles, "bipartite", &bench::Puzzle::name);
  ASSERT_NE(puzzle, puzzles.end());
  for (int seed = 100; seed < 130; ++seed) {
    EXPECT_TRUE(cases_to_bug(*puzzle, {}, seed, 250)) << seed;
  }
}

TEST(Search, EachTechniqueFindsBugsThatAreMissedWithoutIt) {
  const std::map<std::string, bool Techniques::*> needs{
      {"one_maze", &Techniques::enumerate},     {"one_pair_of_strings", &Techniques::enumerate},
      {"mixed_bounds", &Techniques::enumerate}, {"mirrored_peak", &Techniques::relate},
      {"rotated_reverse", &Techniques::relate}, {"target_is_the_sum", &Techniques::relate},
      {"fermat", &Techniques::literals},        {"sum_is_the_modulus", &Techniques::literals},
      {"keywords", &Techniques::literals},      {"one_small_test", &Techniques::pack},
      {"stale_doors", &Techniques::grow}};
  std::size_t tried = 0;
  for (bench::Puzzle& puzzle : bench::hard_puzzles()) {
    if (!needs.contains(puzzle.name)) continue;
    ++tried;
    // Long lists would take nearly all of this test's time.
    puzzle.spec = replaced(replaced(puzzle.spec, "2e5", "99"), "1e5", "99");
    const auto technique = needs.at(puzzle.name);
    Techniques techniques{.enumerate = technique == &Techniques::enumerate};
    EXPECT_TRUE(cases_to_bug(puzzle, techniques, 1, 5000)) << puzzle.name;
    techniques.*technique = false;
    EXPECT_FALSE(cases_to_bug(puzzle, techniques, 1, 2500)) << puzzle.name;
  }
  EXPECT_EQ(tried, needs.size());
}

TEST(Search, EveryCaseKeepsToTheSpecAndDependsOnlyOnItsNumber) {
  const auto is_even = [](const std::string& input) { return input.size() % 2 == 0; };
  for (const char* const text :
       {"n=1..30 k=0..n; a[n]=-1e9..1e9 sorted distinct; b[n]=0..7; sum(b)<=40",
        "n=2..30; p=perm(n); f=parents(n); w[n]=[a-c]{1,5}; x=[1-9][0-9]{0,20}",
        "t=2..300; t*{ n=1..20; a[n]=0.0..99.9; s=[ab]{n} }; sum(n)<=310",
        "n=1..30 q=3..30; tree(n) w=1..1e18; q*{ + l=1..n r=l..n x=-9..9 | ? k=1..n-1 | pop }",
        "n=1..9; n*{ x=1..3 y=1..3 } distinct", "n=0..30; s=[a-z]{n}", "n=0..30 a[n]=1..n"}) {
    const auto spec = std::make_shared<const Spec>(parse(text));
    const Hints hints{is_even, {R"(1e9+7, 17, 40, 1 << 64, "abba", '7', "")"}};
    const Cases cases = cases_of(spec, hints);
    std::vector<std::string> inputs;
    for (std::uint64_t index = 0; index < 400; ++index) {
      const std::optional<Case> test = cases.generate(3, index);
      inputs.push_back(test ? test->input : "");
      if (!test) continue;
      EXPECT_FALSE(violation_in(*spec, test->input, Spacing::strict)) << text << test->input;
      EXPECT_TRUE(is_even(test->input));
    }
    EXPECT_LT(std::count(inputs.begin(), inputs.end(), ""), 200) << text;
    for (const std::uint64_t index : {389, 200, 21, 5}) {
      EXPECT_EQ(cases.generate(3, index).value_or(Case{}).input, inputs[index]) << text;
    }
  }
}

TEST(Search, ReadsLiteralsAsSourcesWriteThem) {
  const Literals literals = literals_in(
      parse("s=[a-z]{1,9}"), {"int64_t m = 998'244'353LL, n = 2e5 + 10, i = 0x3f, k = (1 << 20);",
                              "M = 10**9+7; x = 1e-9 * 2; print('yes', \"No\", 1_000, 1e99)"});
  const std::vector<std::int64_t> numbers(literals.numbers.begin(), literals.numbers.end());
  EXPECT_EQ(numbers, (std::vector<std::int64_t>{63, 1000, 200'000, 200'010, 1 << 20, 998'244'353,
                                                1'000'000'000, 1'000'000'007}));
  EXPECT_EQ(literals.words, std::vector<std::string>{"yes"});
}

TEST(Search, PacksTestsButNotRows) {
  const auto packed_tests = [](const std::string& text) {
    const Cases cases = cases_of(std::make_shared<const Spec>(parse(text)));
    int most = 0;
    for (std::uint64_t index = 0; index < 8; ++index) {
      const Case test = cases.generate(1, index).value();
      if (test.origin.kind == Origin::Kind::packed) most = std::max(most, std::stoi(test.input));
    }
    return most;
  };
  EXPECT_EQ(packed_tests("t=1..1e4; t*{ a=1..1e9 }"), 200);
  EXPECT_EQ(packed_tests("k=1..30; k*{ n=1..9; a[n]=1..9 }"), 30);
  EXPECT_EQ(packed_tests("n=1..1e4; n*{ a=1..1e9 }"), 0);
}

std::string extreme_input(const std::string& text, const char* shape) {
  const Spec spec = parse(text);
  const std::vector<Extreme> extremes = extremes_of(spec);
  const auto found = std::find_if(extremes.begin(), extremes.end(),
                                  [&](const Extreme& extreme) { return extreme.name == shape; });
  Choices choices(1);
  return found == extremes.end() ? "" : Generator(spec).generate(choices, found->plan);
}

TEST(Search, AnExtremeFillsOneBucketOfAnUnorderedSet) {
  for (const char* const range : {"1..1e9", "-1e18..1e18"}) {
    std::istringstream input(
        extreme_input(std::string("n=1..2e4; a[n]=") + range, "unordered_map"));
    const bench::Numbers keys = bench::list_in(input);
    const std::set<std::int64_t> distinct(keys.begin(), keys.end());
    // Other keys bring the table to the same size, and take no quadratic time to do so.
    std::unordered_set<std::int64_t> table;
    while (table.size() < distinct.size()) table.insert(std::ssize(table));
    EXPECT_GT(distinct.size(), 5000);
    EXPECT_TRUE(std::all_of(keys.begin(), keys.end(), [&](std::int64_t key) {
      return table.bucket(key) == table.bucket(keys[0]);
    }));
  }
  EXPECT_EQ(extreme_input("n=1..99; a[n]=1..1e9", "unordered_map"), "");
  EXPECT_EQ(extreme_input("n=1..2e5; a[n]=1..99", "dict"), "");
}

TEST(Search, AnExtremeBlocksTheSlotsInWhichCPythonLooksForOne) {
  std::istringstream input(extreme_input("n=1..4e4; a[n]=1..n", "dict"));
  const bench::Numbers keys = bench::list_in(input);
  constexpr int kSlots = 1 << 15;
  std::set<std::int64_t> taken;
  for (const std::int64_t key : keys) {
    if (key != 1) taken.insert(key % kSlots);
  }
  // A dict has so many slots while it holds between a third and two thirds as many keys.
  EXPECT_EQ(taken.size() * 3 / kSlots, 1);
  int probes = 0;
  for (int slot = 1; taken.contains(slot); slot = (5 * slot + 1) % kSlots) ++probes;
  EXPECT_GT(probes, 5000);
  EXPECT_GT(std::count(keys.begin(), keys.end(), 1), 20'000);
}

TEST(Search, AnExtremeFillsAndDrainsWhicheverQueryComesFirst) {
  for (const char* const queries : {"join x=1..9 | serve", "serve | join x=1..9"}) {
    std::istringstream input(extreme_input(std::string("q=1..1e4; q*{ ") + queries + " }", "runs"));
    EXPECT_TRUE(bench::drains_after_600_have_waited(input)) << queries;
  }
}

}  // namespace
}  // namespace flipcheck::spec
