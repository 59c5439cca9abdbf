// The ladder from cold, and the larger boards.
#include <fmt/format.h>
#include <malloc.h>

#include <algorithm>
#include <fstream>

#include "bench/bench.hpp"
#include "harness/base/files.hpp"
#include "harness/base/isolation.hpp"
#include "harness/builtin/implementations.hpp"
#include "harness/builtin/problems/yinyang/rectangle.hpp"
#include "harness/builtin/problems/yinyang/solvers.hpp"
#include "harness/builtin/problems/yinyang/yinyang.hpp"

namespace flipcheck::bench {
namespace {

using reference::Disc;
using reference::Grid;

/// How far one call raises a fresh process's peak, in bytes.
double memory_of(const std::function<void()>& work) {
  const auto peak = [] {
    const std::string status = read_file("/proc/self/status");
    return 1024 * std::stod(status.substr(status.find("VmHWM:") + 6));
  };
  return std::stod(run_isolated([&] {
                     malloc_trim(0);
                     std::ofstream("/proc/self/clear_refs") << "5";  // Resets the peak.
                     const double before = peak();
                     work();
                     return std::to_string(peak() - before);
                   }).output);
}

/// A solver that works by another method, and is quick.
const yinyang::GridSolver& witness_for(const yinyang::GridSolver& solver) {
  const auto& solvers = yinyang::grid_solvers();
  return *std::find_if(solvers.rbegin(), solvers.rend(),
                       [&](const auto& other) { return other.method != solver.method; });
}

void add_solver(const yinyang::GridSolver& solver, int empty) {
  Grid grid;
  Choices choices(1);
  yinyang::play_on(choices, grid, 16 - empty);
  const Bitboard black = stones_of(grid, Disc::black);
  const Bitboard white = stones_of(grid, Disc::white);
  add(fmt::format("ladder/{}/{}", solver.name, empty), [&solver, black, white](State& state) {
    int margin = 0;
    while (state.KeepRunning()) margin = solver.margin(black, white);
    require(state, margin == witness_for(solver).margin(black, white));
    state.counters["peak_bytes"] = memory_of([&] { solver.margin(black, white); });
  });
}

void scalar_table_5x5(State& state) {
  impl::EmptySquares squares{25, {}};
  for (int at = 0; at < 25; ++at) {
    for (int to = 0; to < 25; ++to) {
      if (std::abs(at / 5 - to / 5) + std::abs(at % 5 - to % 5) == 1) {
        squares.neighbours[at] |= impl::bit(to);
      }
    }
  }
  while (state.KeepRunning()) {
    std::vector<impl::Entry> table(impl::bit(25));
    impl::portable::fill_table(squares, table.data());
    require(state, impl::gain_of(table.back()) == 5);
  }
}

/// The whole analysis, with the value of every move and a best line.
void add_layered(const std::string& name, const std::string& size, int margin,
                 const impl::LayeredOptions& options) {
  add(fmt::format("{}/{}/threads:{}", name, size, options.jobs), [=](State& state) {
    const Grid grid = yinyang::empty_rectangle(size);
    const auto solve = [&] {
      return analyse(rectangle_of(grid), empty_squares_of(grid), options).margin;
    };
    while (state.KeepRunning()) require(state, solve() == margin);
    if (options.use_symmetry) state.counters["peak_bytes"] = memory_of(solve);
  });
}

}  // namespace

void add_yinyang_benchmarks() {
  for (const yinyang::GridSolver& solver : yinyang::grid_solvers()) {
    for (const int empty : {6, 12, 16}) add_solver(solver, empty);
  }
  add_judge_benchmarks();
  add("scalar-table/5x5", scalar_table_5x5);
  add_layered("analyse", "5x5", 5, {.jobs = 1});
  add_layered("analyse", "5x6", -6, {.jobs = 1});
  add_layered("analyse", "5x6", -6, {.jobs = 2});
  add_layered("slow/analyse", "6x6", -4, {.jobs = 2});
  add_layered("slow/analyse-without-symmetry", "6x6", -4, {.jobs = 2, .use_symmetry = false});
}

}  // namespace flipcheck::bench
