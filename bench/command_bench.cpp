// `verify`, on one thread and on two.
#include <fmt/format.h>

#include "bench/bench.hpp"
#include "harness/builtin/verify/verify.hpp"

namespace flipcheck::bench {
namespace {

void add_verify(const Problem& problem, int jobs) {
  add(fmt::format("verify/{}/threads:{}", problem.id, jobs), [&problem, jobs](State& state) {
    const std::uint64_t cases = problem.many_games ? 6000 : 400;
    while (state.KeepRunning()) {
      require(state, !verify_problem(problem, {}, 1, {.cases = cases}, jobs).difference);
    }
    state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(cases));
  });
}

}  // namespace

void add_command_benchmarks() {
  for (const char* const id : {"uva220", "yinyang"}) {
    const Problem& problem = find_problem(id);
    for (const int jobs : {1, 2}) add_verify(problem, jobs);
  }
}

}  // namespace flipcheck::bench
