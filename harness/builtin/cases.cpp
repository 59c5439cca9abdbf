#include "harness/builtin/cases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <random>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

void add_folder(const Problem& problem, std::string_view folder, std::vector<Case>& cases) {
  const std::string prefix = fmt::format("corpus/{}/{}/", problem.id, folder);
  for (const Resource& file : resources_in(prefix, ".in")) {
    Case& added = cases.emplace_back(Case{std::string(file.path), std::string(file.bytes)});
    const Resource* answer = find_resource(added.name.substr(0, added.name.size() - 2) + "ans");
    if (answer != nullptr) added.answer = answer->bytes;
  }
}

}  // namespace

std::vector<Case> samples_of(const Problem& problem) {
  std::vector<Case> cases;
  add_folder(problem, "samples", cases);
  return cases;
}

std::vector<Case> corpus_of(const Problem& problem) {
  std::vector<Case> cases = samples_of(problem);
  add_folder(problem, "seeds", cases);
  add_folder(problem, "regressions", cases);
  return cases;
}

std::string generate(const Problem& problem, Choices& choices, const Recipe& recipe) {
  // Where there are subtasks, the first is the samples.
  if (recipe.scale.subtask == 1) return choices.pick(samples_of(problem)).input;
  const int wanted = problem.many_games ? recipe.games : 1;
  const int shapes = static_cast<int>(problem.shapes.size());
  const int first_shape = choices.below(shapes);
  std::string input;
  int games = 0;
  for (std::size_t lines = 0; games < wanted && lines < recipe.enough_lines; ++games) {
    const Shape& in_turn = problem.shapes[(first_shape + games) % shapes];
    const std::string game =
        (recipe.shape != nullptr ? *recipe.shape : in_turn).generate(choices, recipe.scale);
    lines += std::count(game.begin(), game.end(), '\n');
    input += game;
  }
  return problem.many_games ? fmt::format("{}\n{}", games, input) : input;
}

Recipe any_recipe(Choices& choices, int subtask) {
  const int size = kLargestSize - choices.below(kLargestSize);
  const int games = choices.one_in(3) ? choices.between(2, 3) : 1;
  return {.scale = {size, subtask}, .games = games};
}

const Shape& find_shape(const Problem& problem, std::string_view name) {
  std::vector<std::string> known;
  for (const Shape& shape : problem.shapes) {
    if (shape.name == name) return shape;
    known.push_back(shape.name);
  }
  throw Error(fmt::format("{} has no shape \"{}\": expected one of {}", problem.id, name,
                          fmt::join(known, ", ")));
}

std::string numbered_case(const Problem& problem, std::uint64_t seed, std::uint64_t index,
                          int subtask, Packing packing) {
  Choices choices(seed, index);
  Recipe recipe = any_recipe(choices, subtask);
  const bool packed = packing == Packing::dense && problem.many_games;
  const std::uint64_t growing_cases = packed ? 8 : 100;
  if (index < growing_cases) {
    recipe.scale.size = static_cast<int>((index + 1) * kLargestSize / growing_cases);
  }
  if (packed) {
    // Few enough that a plain solution in Python is well inside the time limit.
    constexpr double kLinesASecond = 1000;
    recipe.enough_lines = static_cast<std::size_t>(kLinesASecond * problem.limits.seconds);
    recipe.games = index == 0 ? 2 * static_cast<int>(problem.shapes.size()) : kMostGames;
    // Only the smallest games reach the greatest number of them.
    if (index % 16 == 3) recipe = {{3, subtask}, kMostGames, problem.shapes.data()};
  } else {
    recipe.shape = &problem.shapes[index % problem.shapes.size()];
    if (index % 256 == 255) recipe.games = kMostGames;
  }
  return generate(problem, choices, recipe);
}

std::uint64_t fresh_seed() { return std::random_device()() % 1'000'000'000; }

}  // namespace flipcheck
