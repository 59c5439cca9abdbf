// `verify`, and `stress` beside the shell loop that it replaces.
#include <fmt/format.h>

#include "bench/bench.hpp"
#include "harness/base/machine.hpp"
#include "harness/builtin/package/solutions.hpp"
#include "harness/builtin/task.hpp"
#include "harness/builtin/verify/verify.hpp"

namespace flipcheck::bench {
namespace {

void add_verify(const Problem& problem, int jobs) {
  add(fmt::format("verify/{}/threads:{}", problem.id, jobs), [&problem, jobs](State& state) {
    const std::uint64_t cases = problem.many_games ? 6000 : 400;
    while (state.KeepRunning()) {
      require(state, !verify(problem, {}, 1, {.cases = cases}, jobs).difference);
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(cases));
  });
}

/// Both sides of the comparison run this same build of the corpus's right solution.
Program solution_of(const Problem& problem) {
  const fs::path source = fs::path(BUILD_FOLDER) / "bench" / (problem.id + ".cpp");
  write_file(source, corpus_text(problem.id, "solution", ".cpp"));
  return build_program({source});
}

void stress_run(State& state, const Problem& problem) {
  const Program solution = solution_of(problem);
  const StressOptions options{
      .command = solution.words, .seed = 1, .seconds = 1, .jobs = core_count()};
  std::uint64_t games = 0;
  while (state.KeepRunning()) {
    const StressReport report = stress(task_of(problem), options);
    require(state, report.verdict == Verdict::AC);
    games += report.evidence.games;
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(games));
}

/// The loop's reference is impl/, as a slower one would flatter `stress`.
void shell_loop(State& state, const Problem& problem) {
  constexpr const char* kLoop = R"(
    for seed in $(seq 200); do
      "$1" gen "$2" --seed "$seed" > in
      "$3" < in > expected
      "$4" < in > got
      diff expected got || exit 1
      read -r games _ < in
      total=$((total + games))
    done
    echo "$total")";
  const Program solution = solution_of(problem);
  const ScratchFolder scratch;
  const std::string build = BUILD_FOLDER;
  const Launch launch{
      .words = {require_program("bash", "bash"), "-c", kLoop, "loop", build + "/flipcheck",
                problem.id, build + "/judge/" + problem.id, solution.words[0]},
      .folder = scratch.path()};
  std::int64_t games = 0;
  while (state.KeepRunning()) {
    const Run loop = run(launch);
    require(state, loop.succeeded());
    games += problem.many_games && loop.succeeded() ? std::stoll(loop.output) : 200;
  }
  state.SetItemsProcessed(games);
}

}  // namespace

void add_command_benchmarks() {
  for (const char* const id : {"uva220", "yinyang"}) {
    const Problem& problem = find_problem(id);
    for (const int jobs : {1, 2}) add_verify(problem, jobs);
    add("stress/" + problem.id, [&problem](State& state) { stress_run(state, problem); });
    add("shell-loop/" + problem.id, [&problem](State& state) { shell_loop(state, problem); });
  }
}

}  // namespace flipcheck::bench
