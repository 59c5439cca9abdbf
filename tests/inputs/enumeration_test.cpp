// The enumerator against a naive one, which tries every text and asks the spec's reader.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <memory>
#include <regex>
#include <set>
#include <string>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/spec/enumerate/enumerator.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::spec {
namespace {

using Inputs = std::set<std::string>;

std::shared_ptr<const Spec> shared_spec(const std::string& text) {
  return std::make_shared<const Spec>(parse(text));
}

/// Tries each sequence of these words and line ends. It goes on from a text for as long as the
/// reader's only complaint is that something is missing.
void add_naively(const Spec& spec, const std::vector<std::string_view>& words,
                 const std::string& text, Inputs& found) {
  const bool starts_line = text.empty() || text.back() == '\n';
  const auto violation = violation_in(spec, starts_line ? text : text + "\n", Spacing::strict);
  if (!violation && starts_line) {
    found.insert(text);
    return;
  }
  if (violation && violation->line <= std::ssize(lines_of(text)) &&
      (starts_line || !contains(violation->message, "but found the end of the line"))) {
    return;
  }
  add_naively(spec, words, text + "\n", found);
  for (const std::string_view word : words) {
    add_naively(spec, words, text + (starts_line ? "" : " ") + std::string(word), found);
  }
}

/// Fails if an input comes twice.
Inputs first_inputs(Enumerator& enumerator, std::uint64_t most) {
  Inputs inputs;
  for (std::uint64_t index = 0; index < most; ++index) {
    const std::optional<std::string> input = enumerator.at(index);
    if (!input) break;
    EXPECT_TRUE(inputs.insert(*input).second) << *input;
  }
  return inputs;
}

TEST(Enumeration, ASmallSpecIsWalkedWholeAndGivesWhatANaiveSearchFinds) {
  const std::vector<std::array<const char*, 2>> examples{
      {"n=0..3; a[n]=-1..1", "-1 0 1 2 3"},
      {"n=1..3; a[n]=1..4 sorted", "1 2 3 4"},
      {"n=1..3; a[n]=0..3 distinct; sum(a)<=4", "0 1 2 3"},
      {"n=1..3; a[n]=1..4 sorted distinct", "1 2 3 4"},
      {"n=1..4; p=parents(n)", "1 2 3 4"},
      {"t=1..3; t*{ n=1..3; p=perm(n) }; sum(n)<=3", "1 2 3"},
      {"a=1..1e9 b=1..1e9 a+b<=5 a!=b", "1 2 3 4 5"},
      {"n=1..2; n*{ l=1..3 r=l..3 } distinct", "1 2 3"},
      {"n=1..2 q=1..2; q*{ + x=1..n-1 | - l=1..n r=l..n | ? }", "1 2 + - ?"},
      {"n=1..3; tree(n)", "1 2 3"},
      {"n=1..3; a[n]={-4,0,2,3} distinct a[i]!=i", "-4 -1 0 1 2 3"},
      {"n=1..2; n*{ s={no,yes,yep} p=1..6 prime }", "1 2 3 4 5 no yes yep yet"},
      {"n=1..3; a[n]=i..2i distinct", "1 2 3 4 5 6"},
      {"n=1..3; a[n]=0..i non-increasing; x=1..sum(a)", "0 1 2 3"},
      {"n=1..3; a[n]=1..4 decreasing sum(a)%2==0", "1 2 3 4"},
      {"n=1..3; n*{ x=1..i y=1..2 x!=1 or y!=1 }", "1 2 3"},
      {"n=1..3; n*{ x=1..2 y=1..3 } sorted distinct(y)", "1 2 3"},
      {"n=1..3 m=0..2e5; graph(n,m,simple,connected) u<v", "0 1 2 3"},
      {"n=1..3 m=0..2; graph(n,m,dag)", "0 1 2 3"},
      {"n=0..2; w[n]=[ab]{1,2}; s=[12][01]{0,1}", "0 1 2 a b aa ab ba bb 10 11 20 21"}};
  for (const auto& [text, words] : examples) {
    const auto spec = shared_spec(text);
    Inputs expected;
    add_naively(*spec, words_of(words), "", expected);
    Enumerator enumerator(spec);
    EXPECT_EQ(first_inputs(enumerator, 10'000), expected) << text;
    EXPECT_TRUE(enumerator.covered_by(expected.size()).whole) << text;
    EXPECT_FALSE(enumerator.covered_by(expected.size() - 1).whole) << text;
  }
}

TEST(Enumeration, CountsAreThoseOfTheTextbooks) {
  const std::vector<std::pair<const char*, std::size_t>> examples{
      {"y=1900..2100", 201},
      {"x=-40..40", 81},
      {"x=-9..-3", 7},
      {"x=0.00..1.50", 151},
      {"n=1..60 k=1..n", 60 * 61 / 2},
      {"s=[a-z]{1,2}", 26 + 26 * 26},
      {"p=perm(6)", 720},
      {"p=perm(6) p[i]!=i", 265},
      {"p=1..1000 prime", 168},
      {"a=1..10 b=1..10 gcd(a,b)==1", 63},
      // Cayley's formula, times the orders of the edges and their directions.
      {"tree(4)", 16 * 6 * 8}};
  for (const auto& [text, count] : examples) {
    Enumerator enumerator(shared_spec(text));
    EXPECT_EQ(first_inputs(enumerator, 10'000).size(), count) << text;
    EXPECT_TRUE(enumerator.covered_by(count).whole) << text;
  }
}

TEST(Enumeration, EachClaimHoldsOfTheInputsThatWereGivenBeforeIt) {
  Enumerator enumerator(shared_spec("n=1..2e5 q=1..2e5; a[n]=-1e9..1e9; q*{ i=1..n }"));
  const std::regex form(R"(every input with n \+ q ≤ (\d+) and a in (-?\d+\.\.\d+))");
  Inputs given;
  std::set<std::string> claims{""};
  for (std::uint64_t count = 0; count < 1500; given.insert(*enumerator.at(count++))) {
    const std::string claim = enumerator.covered_by(count).claim;
    if (!claims.insert(claim).second) continue;
    std::smatch parts;
    ASSERT_TRUE(std::regex_match(claim, parts, form)) << claim;
    Enumerator claimed(shared_spec("n=1..9 q=1..9 n+q<=" + parts.str(1) + "; a[n]=" + parts.str(2) +
                                   "; q*{ i=1..n }"));
    const Inputs needed = first_inputs(claimed, 10'000);
    EXPECT_TRUE(std::includes(given.begin(), given.end(), needed.begin(), needed.end())) << claim;
  }
  EXPECT_GE(claims.size(), 6);
}

TEST(Enumeration, AClaimNamesTheLimitsThatHadAnEffect) {
  const std::vector<std::array<const char*, 2>> examples{
      {"n=1..2e5; a[n]=-1e9..1e9", "every input with n ≤ 5 and a in -1..1"},
      {"n=1..1e5; tree(n)", "every input with n ≤ 4"},
      {"h=1..99 w=1..99; h*{ s=[.#]{w} }", "every input with h + w ≤ 5"},
      {"s=[a-z]{1,99}; t=[a-z]{1,99}",
       "every input with len(s) + len(t) ≤ 4 and s, t made of [abc]"},
      {"t=1..99; t*{ n=1..99; a[n]=0.0..9.0 }",
       "every input with t + sum(n) ≤ 5 and a in 0.0..0.2 and all decimals written out"},
      {"q=1..99; q*{ 1 x=1..1e9 | 2 x=1..1e9 | 3 }", "every input with q ≤ 3 and x in 1..3"},
      {"a=1..1e18 b=1..1e18", "every input with a, b in 1..20"},
      {"a=1..1e9 b=1..1e9 a+b==1e9", "every input with a, b in 1..3 or 999999999..1000000000"},
      {"n=1..99; a[n]={-1,1}", "every input with n ≤ 8"},
      {"n=1..99; a[n]={1,5,10,50,100}", "every input with n ≤ 5 and a in {1,5,10}"},
      {"9*{ a[9]=1..9 }", ""}};
  for (const auto& [text, claim] : examples) {
    EXPECT_EQ(Enumerator(shared_spec(text)).covered_by(1000).claim, claim) << text;
  }
}

TEST(Enumeration, ReachesTheBoundsAndCanGoBack) {
  Enumerator enumerator(shared_spec("n=1..2e5; a[n]=-1e9..1e9"));
  const std::optional<std::string> early = enumerator.at(7);
  EXPECT_TRUE(first_inputs(enumerator, 5000).contains("2\n-1000000000 999999999\n"));
  EXPECT_EQ(enumerator.at(7), early);
}

}  // namespace
}  // namespace flipcheck::spec
