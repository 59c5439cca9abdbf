#include <gtest/gtest.h>

#include "harness/engine/shrink.hpp"
#include "harness/infer/passes.hpp"
#include "harness/shrink/passes.hpp"
#include "harness/spec/model.hpp"
#include "tests/inputs/toy_problems.hpp"

namespace flipcheck::toys {
namespace {

/// Whether the input fails, or nothing if it is not valid.
std::optional<bool> outcome(const Toy& toy, const std::string& text) try {
  Input input(text);
  const bool fails = toy.fails(input);
  require(input.ended());
  return fails;
} catch (const Invalid&) {
  return std::nullopt;
}

std::string generated(const Toy& toy, unsigned seed, int size) {
  Output out(seed);
  toy.generate(out, size);
  return out.text;
}

std::string first_failure(const Toy& toy, int size) {
  for (unsigned seed = 100;; ++seed) {
    if (std::string text = generated(toy, seed, size); outcome(toy, text).value()) return text;
  }
}

struct Result {
  std::string input;
  /// The first candidate that was run though it breaks the statement.
  std::string invalid{};
  std::size_t bytes_run = 0;
};

Result shrunk_by(Shrinking shrinking, const Toy& toy, const std::string& input) {
  Result result;
  const Judge judge = judging_by([&](const std::string& candidate) -> std::optional<std::string> {
    result.bytes_run += candidate.size();
    const std::optional<bool> fails = outcome(toy, candidate);
    if (!fails && result.invalid.empty()) result.invalid = candidate;
    return fails.value_or(false) ? std::optional<std::string>("wrong") : std::nullopt;
  });
  shrinking.seconds = 1e6;
  result.input = shrink(shrinking, judge, {.test = {.input = input}}).smallest().test.input;
  return result;
}

Result under_validator(const Toy& toy, const std::string& input) {
  const auto is_valid = [&](const std::string& text) { return outcome(toy, text).has_value(); };
  return shrunk_by({.passes = infer::validated_passes(is_valid), .is_valid = is_valid}, toy, input);
}

Result by_guessing(const Toy& toy, const std::string& input,
                   const std::vector<std::string>& samples) {
  return shrunk_by({.passes = infer::guessing_passes([&] { return samples; })}, toy, input);
}

Result under_spec(const Toy& toy, const std::string& input) {
  const auto model = spec::model_of(std::make_shared<const spec::Spec>(spec::parse(toy.spec)));
  return shrunk_by({.passes = shrinking::passes_for(model)}, toy, input);
}

std::vector<std::string> samples_of(const Toy& toy, int size) {
  std::vector<std::string> samples(24);
  for (unsigned seed = 0; seed < samples.size(); ++seed) samples[seed] = generated(toy, seed, size);
  return samples;
}

Toy toy_named(const std::string& name) {
  const std::vector<Toy> toys = all_toys();
  return *std::ranges::find(toys, name, &Toy::name);
}

class TextShrinking : public testing::TestWithParam<Toy> {
 protected:
  static constexpr int kSize = 40;

  static void expect_near_smallest(const Result& result) {
    ASSERT_EQ(outcome(GetParam(), GetParam().smallest), true);
    EXPECT_EQ(outcome(GetParam(), result.input), true);
    EXPECT_LE(4 * result.input.size(), 5 * GetParam().smallest.size()) << result.input;
  }
};

TEST_P(TextShrinking, AValidatorBringsAFailureWithinAQuarterOfTheSmallest) {
  expect_near_smallest(under_validator(GetParam(), first_failure(GetParam(), kSize)));
}

TEST_P(TextShrinking, SamplesOfOneSizeDoAsWellAndNoCandidateBreaksTheStatement) {
  const Result result =
      by_guessing(GetParam(), first_failure(GetParam(), kSize), samples_of(GetParam(), kSize));
  EXPECT_EQ(result.invalid, "");
  expect_near_smallest(result);
}

TEST_P(TextShrinking, WithNoSampleButTheFailureNoCandidateBreaksTheStatement) {
  EXPECT_EQ(by_guessing(GetParam(), first_failure(GetParam(), kSize), {}).invalid, "");
}

INSTANTIATE_TEST_SUITE_P(Toys, TextShrinking, testing::ValuesIn(all_toys()),
                         testing::PrintToStringParamName());

class SpecShrinking : public TextShrinking {};

TEST_P(SpecShrinking, ASpecDoesAsWellAndNoCandidateBreaksTheStatement) {
  const Result result = under_spec(GetParam(), first_failure(GetParam(), kSize));
  EXPECT_EQ(result.invalid, "");
  expect_near_smallest(result);
}

INSTANTIATE_TEST_SUITE_P(Toys, SpecShrinking, testing::ValuesIn(toys_with_specs()),
                         testing::PrintToStringParamName());

TEST(TextShrinkingCost, OneQueryAmongThousandsTakesRunsOnAFewTimesTheInput) {
  constexpr int kSize = 5000;
  Toy toy = toy_named("half_open_ranges");
  const std::string input = generated(toy, 1, kSize);
  Input original(input);
  original.line();
  const long long needle = original.numbers()[kSize * 2 / 3];
  toy.fails = [=](Input& in) {
    const Numbers head = in.numbers(2, 1, 1e6), a = in.numbers(head[0], 0, 1e9);
    const long long at = std::ranges::find(a, needle) - a.begin();
    bool fails = false;
    for (long long left = head[1]; left > 0; --left) {
      const Numbers range = in.numbers(2, 0, head[0]);
      require(range[0] < range[1]);
      fails |= range[0] < at && at < range[1];
    }
    return fails;
  };
  const Result result = under_validator(toy, input);
  EXPECT_EQ(result.input, fmt::format("2 1\n0 {}\n0 2\n", needle));
  EXPECT_LE(result.bytes_run, 8 * input.size());
}

TEST(TextShrinkingCost, ALargeTreeTakesRunsOnLessThanTheInput) {
  const Toy toy = toy_named("tree");
  const std::string input = generated(toy, 100, 3000);
  const Result result = under_validator(toy, input);
  EXPECT_EQ(result.input.size(), toy.smallest.size()) << result.input;
  EXPECT_LE(result.bytes_run, input.size());
}

/// Its list has `items(n, m)` numbers, and it fails if a 7 comes anywhere before a 9.
Toy with_count(const std::string& count, long long (*items)(long long n, long long m)) {
  const auto generate = [=](Output& out, int n) {
    Numbers a = out.many(items(n, n + 1), 0, 6);
    a[a.size() / 3] = 7;
    a[a.size() - 2] = 9;
    out.line({n, n + 1}), out.line(a);
  };
  const auto fails = [=](Input& in) {
    const Numbers head = in.numbers(2, 1, 20), a = in.numbers(items(head[0], head[1]), 0, 9);
    return std::find(std::ranges::find(a, 7), a.end(), 9) != a.end();
  };
  return {count, "", generate, fails, "n=1..20 m=1..20; a[" + count + "]=0..9"};
}

TEST(SpecShrinkingCounts, AListShrinksThoughItsCountIsNoMultipleOfOneName) {
  for (const Toy& toy : {with_count("n*m", [](long long n, long long m) { return n * m; }),
                         with_count("n+m", [](long long n, long long m) { return n + m; }),
                         with_count("2^n", [](long long n, long long) { return 1LL << n; })}) {
    const Result result = under_spec(toy, generated(toy, 1, 6));
    EXPECT_EQ(result.invalid, "") << toy.name;
    EXPECT_EQ(result.input.substr(4), "7 9\n") << toy.name << ":\n" << result.input;
  }
}

TEST(GrowthWithoutASpec, ScaledCasesAreValidAndDoubleInSize) {
  const auto expect_table = [](const std::string& name, bool has_validator) {
    const Toy toy = toy_named(name);
    const auto is_valid = [&](const std::string& text) { return outcome(toy, text).has_value(); };
    const input::Text large(generated(toy, 100, 640));
    const auto model = has_validator ? infer::validated_model(large, is_valid)
                                     : infer::guessed_model(large, samples_of(toy, 8));
    Numbers sizes;
    for (const ScaledCase& scaled : shrinking::scaled_down(*model, large)) {
      EXPECT_TRUE(is_valid(scaled.test.input)) << name << ", " << scaled.test.name;
      sizes.push_back(std::stoll(scaled.test.input));
    }
    EXPECT_EQ(sizes, (Numbers{10, 20, 40, 80, 160, 320})) << name;
  };
  for (const char* const name : {"overflow", "half_open_ranges", "tree"}) {
    expect_table(name, /*has_validator=*/true);
    expect_table(name, /*has_validator=*/false);
  }
  expect_table("connected_graph", /*has_validator=*/true);
}

TEST(TextShrinkingFormats, AValidatorTellsWhichOfTwoEqualCountsIsTheWidth) {
  const Toy toy{"width first", "", nullptr, [](Input& in) {
                  const Numbers head = in.numbers(2, 1, 100);
                  for (long long row = 0; row < head[1]; ++row) in.numbers(head[0], 0, 9);
                  return head[0] >= 3;
                }};
  Output out(1);
  out.line({30, 30});
  for (int row = 0; row < 30; ++row) out.line(out.many(30, 0, 9));
  EXPECT_EQ(under_validator(toy, out.text).input, "3 1\n0 0 0\n");
}

TEST(TextShrinkingFormats, AGuessLeavesAListOfTwoToTheNWhole) {
  const Toy toy{"subsets", "",
                [](Output& out, int n) { out.line({n}), out.line(out.many(1 << n, 0, 99)); },
                [](Input& in) { return !in.numbers(1 << in.numbers(1, 0, 20)[0], 0, 99).empty(); }};
  const Result result = by_guessing(toy, generated(toy, 100, 5), samples_of(toy, 5));
  EXPECT_EQ(result.invalid, "");
  EXPECT_EQ(result.input.size(), 2 + 2 * 32U);
}

TEST(TextShrinkingFormats, AGuessLeavesAChessboardWhole) {
  const Toy toy{"board", "",
                [](Output& out, int n) {
                  for (int row = 0; row < n; ++row) out.letters(".x", n);
                },
                [](Input& in) {
                  for (int row = 0; row < 8; ++row) in.letters(".x", 8);
                  return true;
                }};
  EXPECT_EQ(by_guessing(toy, generated(toy, 100, 8), samples_of(toy, 8)).invalid, "");
}

TEST(TextShrinkingFormats, LineEndingsStayIfTheFailureNeedsThem) {
  const Toy toy{"carriage returns", "", nullptr, [](Input& in) {
                  const std::size_t size = std::stoul(in.line());
                  return in.line().size() != size;
                }};
  EXPECT_EQ(by_guessing(toy, "12\r\nabbaabbabaab\r\n", {"1\r\nb\r\n", "1\r\na\r\n"}).input,
            "1\r\na\r\n");
}

}  // namespace
}  // namespace flipcheck::toys
