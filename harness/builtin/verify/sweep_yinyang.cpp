// Yin-Yang's sweeps: all 3^16 grids, and the layered solver on rectangles.
#include <fmt/format.h>

#include <atomic>
#include <future>
#include <mutex>

#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/base/threads.hpp"
#include "harness/builtin/problems/yinyang/solvers.hpp"
#include "harness/builtin/problems/yinyang/validator.hpp"
#include "harness/builtin/problems/yinyang/yinyang.hpp"
#include "harness/builtin/verify/checks.hpp"
#include "harness/builtin/verify/sweeps.hpp"

namespace flipcheck {
namespace {

using reference::Disc;
using reference::Grid;
using reference::kGridCount;
using yinyang::GridSolver;

void set_to_number(Grid& grid, int number) {
  for (int square = 15; square >= 0; --square, number /= 3) {
    grid.stones[square] = static_cast<Disc>(number % 3);
  }
}

class GridSweep {
 public:
  GridSweep(std::uint64_t seed, int jobs) : seed_(seed), jobs_(jobs) {}

  Sweep run() {
    auto reaching = std::async(jobs_ > 1 ? std::launch::async : std::launch::deferred, [&] {
      Grid empty;
      mark_reachable(empty, reached_);
    });
    fill_reference();
    reaching.get();
    for (const sut::Kernel kernel : sut::runnable_kernels()) {
      tables_.push_back(
          {sut::kernel_name(kernel), GridSolver::Method::table, sut::warm_margin(kernel)});
    }
    check_all(kGridCount, kFilled, kCompared, &GridSweep::check_grid);
    check_all(kEmptySets, kCompared, 1, &GridSweep::check_cold_path);

    sweep_.cases = cases_;
    sweep_.valid_inputs = valid_;
    sweep_.summary = fmt::format("{} grids, {} of them valid inputs; {} sets of empty squares cold",
                                 grouped(kGridCount), grouped(valid_), grouped(kEmptySets));
    if (sweep_.fault) {
      sweep_.difference =
          smallest_difference(find_problem("yinyang"), {"the sweep", failing_input_});
    }
    return sweep_;
  }

 private:
  static constexpr int kEmptySets = 65536;
  // Rough shares of the time, for the progress bar.
  static constexpr double kFilled = 0.5;
  static constexpr double kCompared = 0.9;

  void fill_reference() {
    Grid grid;
    for (int number = kGridCount - 1; number >= 0; --number) {  // Children come first.
      set_to_number(grid, number);
      minimax(grid, memo_);
      if (number % kEmptySets == 0) progress_.update(kFilled - kFilled * number / kGridCount);
    }
  }

  void check_all(int count, double from, double to, bool (GridSweep::*check)(Grid&, int)) {
    constexpr int kStretch = 4096;
    in_parallel((count + kStretch - 1) / kStretch, jobs_, [&](std::size_t stretch) {
      if (failed_) return;
      const int first = static_cast<int>(stretch) * kStretch;
      const int end = std::min(first + kStretch, count);
      Grid grid;
      int valid = 0;
      for (int number = first; number < end; ++number) {
        valid += (this->*check)(grid, number) ? 1 : 0;
      }
      valid_ += valid;
      cases_ += end - first;
      progress_.update(from + (to - from) * end / count);
    });
  }

  /// True if the grid is a valid input.
  bool check_grid(Grid& grid, int number) {
    set_to_number(grid, number);
    const auto black = static_cast<unsigned>(stones_of(grid, Disc::black));
    const auto white = static_cast<unsigned>(stones_of(grid, Disc::white));
    const int margin = minimax(grid, memo_);
    for (const GridSolver& table : tables_) {
      if (table.margin(black, white) != margin) fail(grid, number, table.name + " is wrong");
    }
    const bool valid = reached_[number] && grid.count(Disc::none) > 0;
    if (valid != (broken_promise({black, white}) == nullptr)) {
      fail(grid, number, "the validator disagrees with the reference's enumeration");
    }
    return valid;
  }

  bool check_cold_path(Grid& grid, int empty) {
    const Bitboard placed = 0xffff ^ empty;
    const Bitboard black = Choices(seed_, empty).bits() & placed;
    grid = grid_of(black, placed ^ black);
    for (const GridSolver& solver : yinyang::grid_solvers()) {
      if (solver.method != GridSolver::Method::table) continue;
      if (solver.margin(black, placed ^ black) == minimax(grid, memo_)) continue;
      fail(grid, empty, solver.name + " is wrong from cold");
    }
    return false;
  }

  void fail(const Grid& grid, int number, const std::string& what) {
    const std::lock_guard lock(mutex_);
    if (failed_.exchange(true) && number >= failing_number_) return;
    failing_number_ = number;
    failing_input_ = yinyang::spelled(grid);
    sweep_.fault = what + " on\n" + failing_input_;
  }

  std::uint64_t seed_;
  int jobs_;
  reference::ArrayMemo memo_;  // Only read once it is filled, so the threads can share it.
  std::vector<bool> reached_ = std::vector<bool>(kGridCount);
  std::vector<GridSolver> tables_;
  Progress progress_{"yinyang: every grid"};
  std::atomic<std::uint64_t> cases_ = 0;
  std::atomic<std::uint64_t> valid_ = 0;
  std::atomic<bool> failed_ = false;
  std::mutex mutex_;
  int failing_number_ = 0;
  std::string failing_input_;
  Sweep sweep_{.name = "grids"};
};

}  // namespace

Sweep sweep_grids(std::uint64_t seed, int jobs) { return GridSweep(seed, jobs).run(); }

Sweep sweep_rectangles(std::uint64_t seed, int jobs) {
  const auto fault_at = [&](std::uint64_t index) {
    Choices choices(seed, index);
    const Grid grid = any_rectangle(choices, yinyang::kQuickEmptySquares);
    return layered_fault(grid, choices);
  };
  constexpr std::uint64_t kRectangles = 300;
  Sweep sweep{"rectangles", kRectangles,
              counted(kRectangles, "random rectangle") + " through the layered solver"};
  if (const auto failure = first_fault("the layered solver", kRectangles, jobs, fault_at)) {
    sweep.cases = std::stoull(failure->test.input) + 1;
    sweep.fault = failure->message + failure->run.errors;
  }
  return sweep;
}

}  // namespace flipcheck
