// Each shrinking pass earns its place: here is an input for each, on which the others do worse.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <regex>
#include <set>
#include <span>
#include <sstream>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/engine/shrink.hpp"
#include "harness/infer/passes.hpp"
#include "harness/shrink/lower_integer.hpp"
#include "harness/shrink/passes.hpp"
#include "harness/spec/model.hpp"
#include "harness/spec/reader.hpp"

namespace flipcheck::witnesses {
namespace {

/// In all the inputs here, a slash stands for a line's end.
using Fails = std::function<bool(const std::string& input)>;
using Values = std::vector<long long>;

Fails matching(const std::string& pattern) {
  return [regex = std::regex(pattern)](const std::string& input) {
    return std::regex_search(input, regex);
  };
}

Fails where(const std::function<bool(const Values&)>& holds) {
  return [=](const std::string& input) {
    std::istringstream words(replaced(input, "/", " "));
    return holds({std::istream_iterator<long long>(words), {}});
  };
}

/// Different numbers of up to six digits, in no order.
long long scattered_at(int place) { return 7919LL * place * place % 999'983 + 1; }

std::string scattered(int from, int to) {
  std::string line;
  for (int at = from; at < to; ++at) {
    line += std::to_string(scattered_at(at)) + (at + 1 < to ? " " : "/");
  }
  return line;
}

struct Witness {
  std::string pass;
  /// It serves as the validator. The passes are not told of it.
  std::string spec;
  std::string start;
  Fails fails;
  std::string smallest;
  /// The others get there too, but run the validator and the program on a third more bytes, at
  /// least.
  bool saves_work = false;
};

void PrintTo(const Witness& witness, std::ostream* out) {
  *out << replaced(witness.pass, " ", "_");
}

struct Outcome {
  std::string input;
  std::size_t bytes_run = 0;
};

Outcome shrunk_without(const std::string& pass, const Witness& witness) {
  const spec::Spec spec = spec::parse(witness.spec);
  Outcome outcome;
  const auto is_valid = [&](const std::string& text) {
    outcome.bytes_run += text.size();
    return !violation_in(spec, text, spec::Spacing::lenient);
  };
  Shrinking shrinking{
      .passes = infer::validated_passes(is_valid), .is_valid = is_valid, .seconds = 1e6};
  std::erase_if(shrinking.passes, [&](const ShrinkPass& each) { return each.name == pass; });
  const Judge judge = judging_by([&](const std::string& candidate) {
    outcome.bytes_run += candidate.size();
    return witness.fails(replaced(candidate, "\n", "/")) ? std::optional<std::string>("fails")
                                                         : std::nullopt;
  });
  const std::string start = replaced(witness.start, "/", "\n");
  EXPECT_TRUE(is_valid(start) && witness.fails(witness.start));
  outcome.input =
      replaced(shrink(shrinking, judge, {.test = {.input = start}}).failure.test.input, "\n", "/");
  return outcome;
}

/// It needs the numbers at the given places of `scattered`, in order.
Fails holding(const std::vector<int>& places) {
  return where([=](const Values& in) {
    auto next = in.begin();
    return std::ranges::all_of(places, [&](int at) {
      return (next = std::find(next, in.end(), scattered_at(at))) != in.end();
    });
  });
}

std::vector<Witness> for_large_inputs() {
  const std::string array = "n=1..1e4; a[n]=1..1e6";
  const Fails asks_for_the_same = where([](const Values& in) {
    const auto item_at = [&](long long index) { return in[1 + index]; };
    return std::ranges::equal(std::span(in).last(5), std::array{20, 90, 160, 230, 290}, {}, item_at,
                              scattered_at);
  });
  const auto same_order_as_at_first = [](const Values& in) {
    for (int a = 0; a < 16; ++a) {
      for (int b = 0; b < a; ++b) {
        if ((in[a] < in[b]) != (scattered_at(a + 9) < scattered_at(b + 9))) return false;
      }
    }
    return true;
  };
  return {
      {"truncate lists", array, "900/" + scattered(0, 900), matching(""), "1/1/", true},
      {"halve lists", array, "900/" + scattered(0, 900), holding({700}), "1/375961/", true},
      {"drop what nothing mentions", "n=1..1e4 q=5..5; a[n]=1..1e6; q*{ i=1..n }",
       "300 5/" + scattered(0, 300) + "21/91/161/231/291/", asks_for_the_same,
       "5 5/167652 144989 729835 922207 999206/1/2/3/4/5/", true},
      {"thin lists", array, "900/" + scattered(0, 900), holding({20, 320, 520, 820}),
       "4/167652 919371 333998 826109/", true},
      {"compress values", "a[16]=1..1e6 distinct", scattered(9, 25), where(same_order_as_at_first),
       "11 13 16 2 6 8 12 1 5 10 15 3 7 14 4 9/", true},
  };
}

std::vector<Witness> for_lists() {
  // A long line that must stay keeps off the passes that only small inputs get.
  const auto padding = [](int size) { return std::string(size, 'a') + "/"; };
  const auto is_nested = [](const std::string& input) {
    const std::size_t depth = input.find('x');
    return depth < input.size() &&
           input == std::string(depth, '(') + "x" + std::string(depth, ')') + "/";
  };
  return {
      {"drop trailing blanks", "x=1..9", "1 \r/", matching(""), "1/"},
      {"drop by each strategy", "n=1..9; p=perm(n); r=perm(n); s=[a]{410}",
       "5/2 4 1 3 5/3 1 4 2 5/" + padding(410),
       matching("^(5/2 4 1 3 5/3 1 4 2 5|4/3 1 2 4/2 1 3 4)/"),
       "4/3 1 2 4/2 1 3 4/" + padding(410)},
      {"raise and drop", "n=1..9; a[n]=1..999", "4/211 212 213 214/", where([](const Values& in) {
         return std::accumulate(in.begin() + 1, in.end(), 0LL) == 850;
       }),
       "1/850/"},
      {"drop pairs", "n=1..9; a[n]=1..99; s=[a]{310}", "5/21 33 45 21 78/" + padding(310),
       matching("^(5/21 33 45 21|3/33 45) 78/"), "3/33 45 78/" + padding(310)},
      {"drop matched brackets", "s=[()x]{1,99}",
       std::string(20, '(') + "x" + std::string(20, ')') + "/", is_nested, "x/"},
      {"try other formats", "w=1..99 h=1..99; h*{ a[w]=1..99 }", "3 3/11 12 13/21 22 23/31 32 33/",
       matching("/.*12.*/.*22.*/.*32"), "1 3/12/22/32/"},
      {"drop without a format", "x=1..1e9", "19293/", matching("^19?29?3/"), "123/"},
  };
}

std::vector<Witness> for_values() {
  return {
      {"lower numbers together", "a[3]=1..1e6", "500000 500017 500041/",
       where([](const Values& in) { return in[1] - in[0] == 17 && in[2] - in[0] == 41; }),
       "1 18 42/"},
      {"lower each number", "a[2]=1..1e6", "777 800000/",
       where([](const Values& in) { return in[0] == 777 && in[1] >= 4321; }), "777 4321/"},
      {"lower pairs", "a[2]=1..1e6", "4000 5000/",
       where([](const Values& in) { return in[0] + in[1] == 9000; }), "1 8999/"},
      {"swap into order", "a[2]=1..99", "71 34/",
       where([](const Values& in) { return in[0] * in[1] == 2414; }), "34 71/"},
      {"drop decimals", "n=3..3; a[n]=1.000..9", "3/3.141 3.141 3.141/",
       matching("/(\\S+) \\1 \\1/"), "3/1 1 1/"},
      {"shorten names", "2*{ s=[a-z]{1,9} t=[a-z]{1,9} }", "heron ox/ox heron/",
       matching("^(\\w+) (?!\\1)(\\w+)/\\2 \\1/"), "a b/b a/"},
      {"lower letters", "s=[a-z]{4}", "zqaz/", matching("^(.)q.\\1"), "aqaa/"},
      {"drop and redraw", "n=1..9; a[n]=1..99", "3/40 51 62/", matching("^(3/40 51 62|2/3 1)/"),
       "2/3 1/"},
  };
}

std::vector<Witness> all_witnesses() {
  std::vector<Witness> all;
  for (const auto& some : {for_large_inputs(), for_lists(), for_values()}) {
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

class EachPass : public testing::TestWithParam<Witness> {};

TEST_P(EachPass, ShrinksAnInputThatTheOthersDoNot) {
  const Witness& witness = GetParam();
  const Outcome with = shrunk_without("", witness);
  const Outcome without = shrunk_without(witness.pass, witness);
  EXPECT_EQ(with.input, witness.smallest);
  if (witness.saves_work) {
    EXPECT_GE(3 * without.bytes_run, 4 * with.bytes_run);
  } else {
    EXPECT_TRUE(is_smaller({}, with.input, without.input)) << without.input;
  }
}

INSTANTIATE_TEST_SUITE_P(Witnesses, EachPass, testing::ValuesIn(all_witnesses()));

TEST(Passes, EachHasAWitness) {
  std::set<std::string> passes;
  for (const ShrinkPass& pass : infer::validated_passes(nullptr)) passes.insert(pass.name);
  std::set<std::string> witnessed;
  for (const Witness& witness : all_witnesses()) witnessed.insert(witness.pass);
  EXPECT_EQ(passes, witnessed);
}

struct Deleted {
  std::string strategy;
  std::string spec;
  std::string start;
  /// What is left without the second position of the first count.
  std::string left;
};

TEST(DeletionStrategies, EachGivesAValidInputThatNoOtherDoes) {
  const std::string queries = "n=1..9 q=0..9; a[n]=10..99; q*{ i=1..n }";
  const std::vector<Deleted> examples{
      {"drop items", "n=1..9; a[n]=10..99", "3/11 12 13/", "2/11 13/"},
      {"drop items under queries", "n=1..9 q=0..9; a[n]=10..99; q*{ l=1..n r=l..n }",
       "4 2/11 12 13 14/2 4/2 2/", "3 1/11 13 14/2 3/"},
      {"drop vertices", "n=1..9 m=0..9 s=1..n; graph(n,m,simple)", "4 3 3/1 2/2 3/3 4/",
       "3 1 2/2 3/"},
      {"contract edges", "n=1..9; tree(n)", "4/1 2/2 3/2 4/", "3/1 2/1 3/"},
      {"drop items and clamp", "n=1..9; a[n]=1..n", "4/3 1 4 3/", "3/3 3 3/"},
      {"drop items and re-rank", "n=1..9; p=perm(n)", "6/6 4 5 1 2 3/", "5/5 4 1 2 3/"},
      {"adopt orphans", "n=1..9; p=parents(n)", "5/1 2 2 3/", "4/1 1 2/"},
      {"drop by value", "n=1..9; p=perm(n); r=perm(n)", "4/2 4 1 3/3 1 4 2/", "3/3 1 2/2 1 3/"},
      {"drop items and lower k", "n=1..9 k=1..n; a[n]=10..99", "4 2/11 12 13 14/", "3 1/11 13 14/"},
      {"merge into neighbours", queries, "4 2/11 12 13 14/2/3/", "3 2/11 13 14/2/2/"},
      {"fold indices", queries, "4 2/11 12 13 14/2/4/", "3 2/11 13 14/2/1/"}};
  EXPECT_EQ(examples.size(), shrinking::strategies().size());
  for (const Deleted& example : examples) {
    const auto model =
        spec::model_of(std::make_shared<const spec::Spec>(spec::parse(example.spec)));
    const input::Document document =
        model->read(input::Text(replaced(example.start, "/", "\n"))).value();
    const input::Dimension& first = document.dimensions()[0];
    EXPECT_TRUE(model->admits(replaced(example.left, "/", "\n"))) << example.strategy;
    for (const shrinking::DeletionStrategy& strategy : shrinking::strategies()) {
      if (strategy.fit({*model, first}) == shrinking::DeletionStrategy::Fit::no) continue;
      const std::string left = replaced(
          without(input::Edit(document), *model, first, {1, 2}, strategy).text(), "\n", "/");
      EXPECT_EQ(left == example.left, strategy.name == example.strategy)
          << example.strategy << ": " << strategy.name << " leaves " << left;
    }
  }
}

TEST(LowerInteger, FindsAThresholdExactlyAndGivesUpOnATiedValue) {
  const auto lowered = [](long long value, long long origin,
                          const std::function<bool(input::Int)>& accepts) {
    return static_cast<long long>(shrinking::lower_integer(value, origin, accepts));
  };
  EXPECT_EQ(lowered(9'000'000'000, 0, [](input::Int x) { return x >= 2'147'483'648; }),
            2'147'483'648);
  EXPECT_EQ(lowered(-700, 0, [](input::Int x) { return x <= -123; }), -123);
  EXPECT_EQ(lowered(-700, 0, [](input::Int x) { return x % 7 == 0 && x != 0; }), 7);
  EXPECT_EQ(lowered(20, 100, [](input::Int x) { return x < 60; }), 59);
  EXPECT_EQ(lowered(500'000, 0, [](input::Int x) { return x >= 499'999; }), 500'000);
}

TEST(Identifiers, AWordOfOneReadingIsRefusedByTheNext) {
  const input::Text earlier("1 2\n");
  const input::Text later("3 4\n");
  EXPECT_EQ(earlier.spelling(earlier.words().first), "1");
  EXPECT_THROW(static_cast<void>(later.spelling(earlier.words().first)), Error);
}

}  // namespace
}  // namespace flipcheck::witnesses
