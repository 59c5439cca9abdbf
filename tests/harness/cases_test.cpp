// The corpus, the generators and the shrinkers.
#include <set>

#include "harness/base/text.hpp"
#include "harness/builtin/problems/othello/simulator.hpp"
#include "harness/builtin/task.hpp"
#include "tests/examples.hpp"

namespace flipcheck {
namespace {

TEST(Corpus, IsValidAndHasAnAnswerWhereTheReferenceIsSlow) {
  for (const Problem& problem : problems()) {
    for (const Case& test : corpus_of(problem)) {
      EXPECT_TRUE(is_valid(problem, test.input)) << test.name;
      EXPECT_TRUE(test.answer || problem.is_quick(test.input)) << test.name;
    }
  }
}

TEST(Generators, EveryShapeGivesValidInputsAtEverySize) {
  for (const Problem& problem : problems()) {
    for (const Shape& shape : problem.shapes) {
      for (int size = 1; size <= kLargestSize; ++size) {
        Choices choices(size);
        const std::string input = generate(problem, choices, {{size}, 5, &shape});
        ASSERT_TRUE(is_valid(problem, input)) << problem.id << ' ' << shape.name << '\n' << input;
      }
    }
  }
}

// A change here changes what users' saved seeds mean.
TEST(Generators, ASeedGivesTheSameBytesWithEveryCompiler) {
  for (const auto& [id, hash] :
       std::vector<std::pair<std::string, std::uint64_t>>{{"othello", 13221812967234289577U},
                                                          {"replay", 5210002827865037838U},
                                                          {"yinyang", 5310297084956180495U}}) {
    std::string all;
    for (std::uint64_t index = 0; index < 200; ++index) {
      all += numbered_case(find_problem(id), 220, index, 0, Packing::sparse);
    }
    EXPECT_EQ(hash_of(all), hash) << id;
  }
}

TEST(Generators, AShortStressRunReachesTheExtremes) {
  const Problem& simulator = find_problem("uva220");
  std::size_t most_commands = 0;
  std::uint64_t most_games = 0;
  std::string answers;
  for (std::uint64_t index = 0; index < 40; ++index) {
    const std::string input = numbered_case(simulator, 1, index, 0, Packing::dense);
    most_games = std::max(most_games, games_in(simulator, input));
    for (const Script& game : simulator::scripts_in(input)) {
      most_commands = std::max(most_commands, game.commands.size());
    }
    answers += answer_of(default_solver(simulator), input);
  }
  EXPECT_EQ(most_games, 200U);
  EXPECT_GT(most_commands, 500U);
  for (const char* const counts :
       {"Black - 64 White -  0", "Black -  0 White - 64", "Black - 32 White - 32"}) {
    EXPECT_TRUE(contains(answers, counts)) << counts;
  }

  const Problem& yinyang = find_problem("yinyang");
  std::set<std::string> results;
  for (std::uint64_t index = 0; index < 400; ++index) {
    results.insert(
        answer_of(default_solver(yinyang), numbered_case(yinyang, 1, index, 0, Packing::dense)));
  }
  EXPECT_EQ(results.size(), 8U);
}

TEST(Shrinking, OffersOnlyValidInputsAndEndsAtTheSmallest) {
  for (const auto& [id, lines] : std::vector<std::pair<std::string, std::size_t>>{
           {"uva220", 11}, {"replay", 3}, {"yinyang", 4}}) {
    const Problem& problem = find_problem(id);
    const Judge always_fails = judging_by([&](const std::string& input) {
      EXPECT_TRUE(is_valid(problem, input)) << input;
      return "wrong";
    });
    const Failure failure{.test = {.input = numbered_case(problem, 5, 20, 0, Packing::dense)}};
    const std::string smallest =
        shrink(shrinking_of(problem), always_fails, failure).failure.test.input;
    EXPECT_EQ(lines_of(smallest).size(), lines) << smallest;
  }
}

TEST(Shrinking, ReducesBytesToThoseThatMatter) {
  const Judge judge = judging_by([](const std::string& text) {
    return contains(text, "x") && contains(text, "z") ? std::optional("wrong") : std::nullopt;
  });
  const Failure failure{.test = {.input = "a\nbxb\nc\nd\nzz\n"}};
  EXPECT_EQ(shrink({.passes = {dropping_bytes()}}, judge, failure).failure.test.input, "xz");
}

}  // namespace
}  // namespace flipcheck
