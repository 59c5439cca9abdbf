// The engine's promises, on toy problems: an input is a word, and a program fails on some of them.
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>

#include "harness/engine/choices.hpp"
#include "harness/engine/search.hpp"
#include "harness/engine/shrink.hpp"

namespace flipcheck::props {
namespace {

struct Toy {
  std::uint64_t seed = *rc::gen::arbitrary<std::uint64_t>();
  /// A valid word has at least this many letters, and no "dd".
  std::size_t shortest = *rc::gen::inRange<std::size_t>(0, 6);
  /// The program crashes on this many of "a", or else is wrong on this many of "b".
  std::ptrdiff_t crashes_at = *rc::gen::inRange(2, 9);
  std::ptrdiff_t wrong_at = *rc::gen::inRange(1, 9);

  [[nodiscard]] bool is_valid(const std::string& word) const {
    return word.size() >= shortest && word.find("dd") == std::string::npos;
  }

  [[nodiscard]] Shrinking shrinking() const {
    return {.passes = {dropping_bytes()},
            .is_valid = [this](const std::string& word) { return is_valid(word); },
            .seconds = 1e6};
  }

  [[nodiscard]] Cases cases() const {
    Cases toy;
    toy.generate = [this](std::uint64_t run_seed, std::uint64_t index) {
      Choices choices(run_seed, index);
      std::string word;
      while (word.size() < shortest + index / 4) {
        word += "abcd"[choices.below(word.ends_with('d') ? 3 : 4)];
      }
      return Case{std::to_string(index), word};
    };
    return toy;
  }

  [[nodiscard]] Trial operator()(const Case& test, const Request& /*request*/) const {
    const auto count = [&](char letter) {
      return std::count(test.input.begin(), test.input.end(), letter);
    };
    if (count('a') >= crashes_at) return {Failure{Verdict::RE, test}};
    if (count('b') >= wrong_at) return {Failure{Verdict::WA, test}};
    return {};
  }

  [[nodiscard]] Failure found(int jobs, Evidence& evidence, bool isolated = false) const {
    return search(cases(), *this, {.seed = seed, .jobs = jobs, .isolated = isolated}, evidence)
        .value();
  }
};

/// `rule` gets a toy, the failure that was found, and that failure shrunk.
void for_all_failures(const std::function<void(const Toy&, const Failure&, const Failure&)>& rule) {
  EXPECT_TRUE(rc::check([&] {
    const Toy toy;
    Evidence evidence;
    const Failure found = toy.found(1, evidence);
    rule(toy, found, shrink(toy.shrinking(), toy, found).failure);
  }));
}

TEST(Engine, a_shrunk_failure_is_valid) {
  for_all_failures([](const Toy& toy, const Failure&, const Failure& shrunk) {
    RC_ASSERT(toy.is_valid(shrunk.test.input));
  });
}

TEST(Engine, a_shrunk_failure_fails_in_the_same_way) {
  for_all_failures([](const Toy& toy, const Failure& found, const Failure& shrunk) {
    RC_ASSERT(toy(shrunk.test, {}).failure.value().verdict == found.verdict);
  });
}

TEST(Engine, a_shrunk_failure_is_no_larger_and_has_no_letter_to_spare) {
  for_all_failures([](const Toy& toy, const Failure& found, const Failure& shrunk) {
    const std::string& word = shrunk.test.input;
    RC_ASSERT(!is_smaller(toy.shrinking(), found.test.input, word));
    for (std::size_t at = 0; at < word.size(); ++at) {
      const Case less{.input = std::string(word).erase(at, 1)};
      const std::optional<Failure> failure = toy(less, {}).failure;
      RC_ASSERT(!(toy.is_valid(less.input) && failure && failure->same_way_as(found)));
    }
  });
}

TEST(Engine, the_failure_and_its_evidence_are_the_same_for_any_jobs) {
  for_all_failures([](const Toy& toy, const Failure& found, const Failure& shrunk) {
    Evidence evidence;
    const Failure again =
        toy.found(*rc::gen::inRange(2, 6), evidence, /*isolated=*/toy.seed % 16 == 1);
    RC_ASSERT(again.test.name == found.test.name);
    RC_ASSERT(evidence.compared() == std::stoull(found.test.name) + 1);
    RC_ASSERT(shrink(toy.shrinking(), toy, again).failure.test.input == shrunk.test.input);
  });
}

TEST(Engine, a_guess_never_takes_the_place_of_a_valid_failure) {
  for_all_failures([](const Toy& toy, const Failure& found, const Failure&) {
    Shrinking shrinking = toy.shrinking();
    shrinking.is_valid = nullptr;
    shrinking.passes[0].guesses = true;
    const Shrunk shrunk = shrink(shrinking, toy, found);
    RC_ASSERT(shrunk.failure.test.input == found.test.input);
    RC_ASSERT(std::ssize(shrunk.smallest().test.input) ==
              (found.verdict == Verdict::RE ? toy.crashes_at : toy.wrong_at));
  });
}

TEST(Engine, a_failure_that_is_not_confirmed_is_not_reported) {
  for_all_failures([](const Toy& toy, const Failure& found, const Failure&) {
    // As a busy machine would have it, everything fails until it is run alone.
    const Judge hasty = [&](const Case& test, const Request& request) {
      return request.purpose == Purpose::confirm ? toy(test, request)
                                                 : Trial{Failure{found.verdict, test}};
    };
    Evidence evidence;
    RC_ASSERT(search(toy.cases(), hasty, {.seed = toy.seed}, evidence).value().test.name ==
              found.test.name);
    RC_ASSERT(toy(shrink(toy.shrinking(), hasty, found).failure.test, {}).failure.has_value());
  });
}

TEST(Engine, shrinking_says_when_its_time_ran_out) {
  const Shrinking shrinking{.passes = {dropping_bytes()}, .seconds = 0};
  const Shrunk shrunk = shrink(shrinking, judging_by([](const std::string&) { return "wrong"; }),
                               {.test = {.input = "ab"}});
  EXPECT_EQ(shrunk.end, Shrunk::End::out_of_time);
  EXPECT_EQ(shrunk.failure.test.input, "ab");
}

TEST(Engine, repeats_and_unchecked_cases_are_not_counted) {
  const Cases cases{
      .generate = [](auto,
                     std::uint64_t index) { return Case{.input = std::to_string(index % 10)}; },
      .skips_repeats = true};
  const Judge judge = [](const Case& test, const Request&) {
    return Trial{.fate = test.input < "7" ? Fate::compared : Fate::no_reference};
  };
  Evidence evidence;
  EXPECT_FALSE(search(cases, judge, {.generated = {.cases = 25}, .jobs = 3}, evidence));
  EXPECT_EQ(std::tuple(evidence.compared(), evidence.limits_only(), evidence[Fate::repeated]),
            std::tuple(7U, 3U, 15U));
}

}  // namespace
}  // namespace flipcheck::props
