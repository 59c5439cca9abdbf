// The statement's notation and the conditions on values: read, generated and shrunk.
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/engine/shrink.hpp"
#include "harness/shrink/passes.hpp"
#include "harness/spec/enumerate/enumerator.hpp"
#include "harness/spec/generate/generator.hpp"
#include "harness/spec/items.hpp"
#include "harness/spec/model.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::spec {
namespace {

std::string described(const std::optional<Violation>& violation) {
  return violation ? violation->message : "valid";
}

std::set<std::string> every_input_of(const std::string& text) {
  Enumerator enumerator(std::make_shared<const Spec>(parse(text)));
  std::set<std::string> inputs;
  while (const auto input = enumerator.at(inputs.size())) {
    if (!inputs.insert(*input).second) break;
  }
  EXPECT_TRUE(enumerator.covered_by(inputs.size()).whole) << text;
  return inputs;
}

TEST(Notation, OtherSpellingsAllowTheSameInputs) {
  const std::vector<std::array<const char*, 2>> examples{
      {"1<=n<=3", "n=1..3"},
      {"1 ≤ k < 2^2, 3 ≥ m > k", "k=1..3 m=k+1..3"},
      {"1<=n,m<=2 -1<=x<=1", "n=1..2 m=1..2 x=-1..1"},
      {"1<=n<=2,1<=l<=r<=n", "n=1..2 l=1..n r=l..n"},
      {"n k; a[n]; 1<=k<n<=3; 0<=a_i<=k", "n=2..3 k=1..n-1; a[n]=0..k"},
      {"n; n*{ x y }; 1<=n<=2; 0<=y[i]<x[i]<=2", "n=1..2; n*{ x=1..2 y=0..x-1 }"},
      {"2*{ + x | - 1<=y<=2 | pop }; 0<=x<=1", "2*{ + x=0..1 | - y=1..2 | pop }"},
      {"a[2] sorted 1<=a[i]<=3", "a[2]=1..3 sorted"},
      {"a[2] 1<=a[i]<=3 strictly decreasing", "x=1..3 y=1..x-1"},
      {"a[2]=1..2 k=1..3 sum(a)<=k", "x=1..2 y=1..2 k=x+y..3"},
      {"x |x|<=2", "x=-2..2"},
      {"0<x<0.5", "x=0.1..0.4"},
      {"s=[.#] 1<=|s|<=2; k=1..|s|", "s=[.#]{1,2}; k=1..len(s)"},
      {"1<=n<=2; s=[ab]+ |s|=n", "n=1..2; s=[ab]{n}"},
      {"2*{ s=[ab]{1,2} }; sum(|s|)<=3", "2*{ s=[ab]{1,2} }; sum(len(s))<=3"},
      {"n=1..2; a[2n]=0..1", "n=1..2; a[2*n]=0..1"},
      {"n=1..4 m=0..n(n-1)/2", "n=1..4 m=0..n*(n-1)/2"},
      {"x=-1<<2..(1<<3)-1", "x=-4..7"},
      {"2*{L|R|U}", "2*{ c={L,R,U} }"},
      {"x=-5..5 x%3==1", "x={-5,-2,1,4}"},
      {"x=1..9 |x-4|<=1 or x==9", "x={3,4,5,9}"},
      {"2<=p<=20 prime", "p={2,3,5,7,11,13,17,19}"},
      {"x=0..12 gcd(x,12)==1", "x={1,5,7,11}"},
      {"s=[()]{2,3} 2count(s,[(])==|s|", "s={(),)(}"},
      {"s=[#.]{2} 1<=count(s,[#])<2", "s={#.,.#}"},
      {"a[3]=1..i", "a=1 b=1..2 c=1..3"},
      {"2*{ 2*{ x=1..i }; y=i }", "1; a=1..2; 1; 1; b=1..2; 2"},
      {"i=2; a[2]=1..i a[j]!=1", "2; 2 2"},
      {"2*{ a[(i)]=0..1 }", "x=0..1; a[2]=0..1"}};
  for (const auto& [text, plain] : examples) {
    EXPECT_EQ(every_input_of(text), every_input_of(plain)) << text;
  }
}

TEST(Notation, TheReaderNamesWhatIsBroken) {
  const std::vector<std::array<const char*, 3>> examples{
      {"1<=n<=5", "6", "n = 6 breaks 1<=n<=5"},
      {"a[2]={-1,1}", "1 0", "a[2] = 0 breaks a[2]={-1,1}"},
      {"s={Alice,Bob}", "Bbo", "s = Bbo breaks s={Alice,Bob}"},
      {"s={00,01}", "01", "valid"},
      {"p=2..1e9 prime", "561", "p = 561 breaks p=2..1e9 prime"},
      {"s=[01]{2} count(s,[1])>0", "00", "s breaks count(s,[1])>0, where count(s,[1]) = 0"},
      {"a[2]=1..i", "1 3", "a[2] = 3 breaks a[2]=1..i, where i = 2"},
      {"p=perm(3) p[i]!=i", "3 2 1", "p[2] breaks p[i]!=i, where p[i] = 2, i = 2"},
      {"a[2]=1..9 x=1..sum(a)", "1 2 4", "x = 4 breaks x=1..sum(a), where sum(a) = 3"},
      {"x=1..2 y=1..2 x!=1 or y!=1", "1 1", "the input breaks x!=1 or y!=1, where x = 1, y = 1"},
      {"a[2]=1..9 decreasing", "1 2", "a[2] = 2, after 1, breaks a[2]=1..9 decreasing"},
      {"a[2]=1..9 non-increasing", "2 2", "valid"},
      {"2*{ x=1..9 } sorted", "2\n1", "a row out of order breaks 2*{ ... } sorted"},
      {"2*{ x=1..9 y=1..9 } distinct(y)", "1 2\n3 2",
       "a repeat of line 1 breaks 2*{ ... } distinct(y)"}};
  for (const auto& [text, input, verdict] : examples) {
    EXPECT_EQ(described(violation_in(parse(text), input, Spacing::lenient)), verdict);
  }
}

TEST(Notation, PrimesAreThoseOfASieveAndNoPseudoprimes) {
  std::vector<bool> is_composite(20'000);
  for (std::size_t number = 2; number < is_composite.size(); ++number) {
    ASSERT_EQ(input::is_prime(number), !is_composite[number]) << number;
    for (std::size_t multiple = 2 * number; multiple < is_composite.size(); multiple += number) {
      is_composite[multiple] = true;
    }
  }
  EXPECT_FALSE(input::is_prime(Int{151} * 751 * 28351));
  EXPECT_FALSE(input::is_prime(Int{149491} * 747451 * 34233211));
  EXPECT_TRUE(input::is_prime((Int{1} << 61) - 1));
}

// A plan that comes to nothing is replaced by a tiny one, so a full size shows that none did.
TEST(Notation, EveryExtremeIsValidAndHasTheFullSize) {
  for (const std::string rest : {"a[n]={-1,1}",
                                 "a[n]={-1,1} sum(a)==0",
                                 "s[n]={Alice,Bob}",
                                 "n*{ s={Alice,Bob} }",
                                 "a[n]=2..1e5 prime",
                                 "a[n]=2..1e4 prime distinct",
                                 "n*{ p=2..1e9 prime }",
                                 "a[n]=1..i",
                                 "s=[01]{n} count(s,[1])==n/2",
                                 "s=[a-z]{n} count(s,[x-z])==1",
                                 "a[n]=i..2i sorted",
                                 "n*{ x=1..i }",
                                 "a[n]=-9..9 a[i]!=0",
                                 "a[n]=-1e9..1e9 increasing a[i]%10==7",
                                 "p=perm(n) p[i]!=i",
                                 "p=perm(n) abs(p[i]-i)<=2",
                                 "a[n]=1..1e3 distinct a[i]!=i",
                                 "n*{ x=1..1e9 x%1000==7 }",
                                 "n*{ a=1..1e9 b=1..1e9 gcd(a,b)==1 }",
                                 "n*{ a=1..1e9 b=1..a a%b==0 }",
                                 "n*{ x=1..1e9 y=1..1e9 abs(x-y)<=2 }",
                                 "n*{ x=1..n y=1..n x!=1 or y!=1 }",
                                 "a[n]=1..1e9; x=1..sum(a)",
                                 "k=n..1e9; a[n]=1..1e9 sum(a)==k",
                                 "a[n]=1..1e9 decreasing",
                                 "n*{ x=1..1e9 } sorted",
                                 "n*{ x=1..1e9 y=1..9 } decreasing(x)"}) {
    const Spec spec = parse("n=2..201 n%2==0; " + rest);
    for (const Extreme& extreme : general_extremes()) {
      Choices choices(1);
      const std::string input = Generator(spec).generate(choices, extreme.plan);
      EXPECT_EQ(described(violation_in(spec, input, Spacing::strict)), "valid") << rest;
      if (extreme.plan.minimal_size) continue;
      EXPECT_EQ(std::stoi(input), 200) << rest << ", " << extreme.name;
    }
  }
}

TEST(Notation, AnInputThatAlwaysFailsShrinksToTheLeast) {
  const std::vector<std::array<const char*, 2>> examples{
      {"n=1..40; a[n]={5,70,900}", "1/5/"},
      {"n=1..40; n*{ s={Alice,Bob} }", "1/Bob/"},
      {"n=2..40; s=[01]{n} count(s,[1])>1", "2/11/"},
      {"p=100..1e9 prime", "101/"},
      {"x=1..1e9 x%1000==7", "7/"},
      {"n=1..40; p=perm(n) p[i]!=i", "2/2 1/"},
      {"n=3..40 n%2==0; a[n]=1..i", "4/1 1 1 1/"},
      {"n=3..40; a[n]=0..99 decreasing a[i]!=1", "3/3 2 0/"},
      {"n=2..40; n*{ x=1..99 } increasing", "2/1/2/"},
      {"n=2..40; a[n]=1..99; x=1..sum(a)", "2/1 1/1/"}};
  const Judge judge =
      judging_by([](const std::string& /*input*/) { return std::optional<std::string>("fails"); });
  for (const auto& [text, least] : examples) {
    const auto spec = std::make_shared<const Spec>(parse(text));
    Choices choices(1);
    const std::string input = Generator(*spec).generate(choices, find_extreme("random").plan);
    const Shrinking shrinking{.passes = shrinking::passes_for(model_of(spec)), .seconds = 1e6};
    const Shrunk shrunk = shrink(shrinking, judge, {.test = {.input = input}});
    EXPECT_EQ(replaced(shrunk.failure.test.input, "\n", "/"), least) << text;
  }
}

TEST(Notation, TheLayoutCanBeCheckedWithoutTheLimits) {
  const std::vector<std::array<const char*, 3>> examples{
      {"n=1..2; a[n]=1..3 sorted distinct; sum(a)<=4", "3/9 -9 9", "valid"},
      {"n=1..2 n%2==0; s=[ab]{n} x=0.0..1.0 w={A,B}", "3/xyz 7.25 Carl", "valid"},
      {"n=1..2; graph(n,2,dag); n*{ + x=1 | - }", "3/1 2/2 1/+ 5/-/-", "valid"},
      {"n=1..2; a[n]=1..3", "3/9 9", "expected a[3] of a[n]=1..3, but found the end of the input"},
      {"n=1..2", "3 4", "expected the end of the line, but found \"4\""},
      {"n=1..2", "2.5", "expected a plain whole number for n of n=1..2, but found \"2.5\""},
      {"n=1..2; s=[ab]{n}", "3/ab", "len(s) = 2 breaks s=[ab]{n}, where n = 3"},
      {"n=1..2; tree(0..n-1)", "3/1 2/2 3", "v = 3 breaks tree(0..n-1), where n = 3"}};
  for (const auto& [text, input, verdict] : examples) {
    EXPECT_EQ(described(violation_of_layout(parse(text), replaced(input, "/", "\n"))), verdict);
  }
}

}  // namespace
}  // namespace flipcheck::spec
