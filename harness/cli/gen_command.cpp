#include <fmt/format.h>

#include "harness/base/terminal.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct GenArguments {
  std::string problem;
  std::optional<std::uint64_t> seed;
  std::string shape;
  int subtask = 0;
  std::optional<int> games;
};

ExitCode run_gen(const GenArguments& arguments) {
  const Problem& problem = find_problem(arguments.problem);
  require_subtask(problem, arguments.subtask);
  if (arguments.games.value_or(1) != 1 && !problem.many_games) {
    throw Error(fmt::format("an input for {} holds one game", problem.id));
  }
  const std::uint64_t seed = arguments.seed.value_or(fresh_seed());
  Choices choices(seed);
  Recipe recipe = any_recipe(choices, arguments.subtask);
  if (!arguments.shape.empty()) recipe.shape = &find_shape(problem, arguments.shape);
  recipe.games = arguments.games.value_or(recipe.games);
  if (!arguments.seed) warn(fmt::format("seed {}", seed));
  fmt::print("{}", generate(problem, choices, recipe));
  return kAllWell;
}

}  // namespace

Command gen_command() {
  static GenArguments to;
  return {"gen",
          "Print a valid input",
          "flipcheck gen uva220 --seed 7 --shape passes\n"
          "flipcheck gen yinyang --subtask 2",
          {problem_option(to.problem).required(), seed_option(to.seed),
           text("--shape", to.shape, "A shape from `flipcheck list`", "NAME"),
           subtask_option(to.subtask),
           number("--games", to.games, 1, 1'000'000, "Games in the input (default: 1 to 3)")},
          [] { return run_gen(to); }};
}

}  // namespace flipcheck::cli
