#include <fmt/format.h>

#include "harness/base/terminal.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/cli/commands.hpp"
#include "harness/spec/generate/generator.hpp"

namespace flipcheck::cli {
namespace {

struct GenArguments {
  std::string problem;
  std::optional<std::string> spec;
  std::optional<std::uint64_t> seed;
  std::string shape;
  int subtask = 0;
  std::optional<int> games;
};

std::string problems_input(const GenArguments& arguments, Choices& choices) {
  const Problem& problem = find_problem(arguments.problem);
  require_subtask(problem, arguments.subtask);
  if (arguments.games.value_or(1) != 1 && !problem.many_games) {
    throw Error(fmt::format("an input for {} holds one game", problem.id));
  }
  Recipe recipe = any_recipe(choices, arguments.subtask);
  if (!arguments.shape.empty()) recipe.shape = &find_shape(problem, arguments.shape);
  recipe.games = arguments.games.value_or(recipe.games);
  return generate(problem, choices, recipe);
}

std::string specs_input(const GenArguments& arguments, Choices& choices) {
  const spec::Spec parsed = spec::load(*arguments.spec);
  const spec::CasePlan plan =
      arguments.shape.empty() ? spec::any_plan(choices) : spec::find_extreme(arguments.shape).plan;
  return spec::Generator(parsed).generate(choices, plan);
}

ExitCode run_gen(const GenArguments& arguments) {
  if (arguments.problem.empty() && !arguments.spec) throw Error("PROBLEM or --spec is required");
  const std::uint64_t seed = arguments.seed.value_or(fresh_seed());
  Choices choices(seed);
  const std::string input =
      arguments.spec ? specs_input(arguments, choices) : problems_input(arguments, choices);
  if (!arguments.seed) warn(fmt::format("seed {}", seed));
  fmt::print("{}", input);
  return kAllWell;
}

}  // namespace

Command gen_command() {
  static GenArguments to;
  return {
      "gen",
      "Print a valid input",
      "flipcheck gen uva220 --seed 7 --shape passes\n"
      "flipcheck gen yinyang --subtask 2\n"
      "flipcheck gen --spec 'n=1..2e5; a[n]=-1e9..1e9' --seed 7",
      {problem_option(to.problem),
       text("--spec", to.spec, "The input's layout and limits, in place of PROBLEM", "TEXT|FILE")
           .excludes("PROBLEM"),
       seed_option(to.seed),
       text("--shape", to.shape, "A shape from `flipcheck list`, or one of a spec's largest cases",
            "NAME"),
       subtask_option(to.subtask).excludes("--spec"),
       number("--games", to.games, 1, 1'000'000, "Games in the input (default: 1 to 3)")
           .excludes("--spec")},
      [] { return run_gen(to); }};
}

}  // namespace flipcheck::cli
