#include "harness/builtin/verify/checked_analysis.hpp"

#include <fmt/format.h>

#include <cmath>

#include "harness/base/error.hpp"
#include "harness/base/machine.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/problems/yinyang/yinyang.hpp"

namespace flipcheck {
namespace {

/// The layers, and a tenth more for the tables that finish the best line.
double memory_needed(const impl::Rectangle& board, const std::vector<int>& empty,
                     const impl::LayeredOptions& options) {
  const double needed = 1.1 * analysis_bytes(board, empty, options);
  const double available = available_memory();
  if (needed <= available) return needed;
  throw Error(fmt::format(
      "{} empty squares need {} of memory, and {} is available", grouped(empty.size()),
      std::isfinite(needed) ? as_memory(needed) : "more than 1e+290 EiB", as_memory(available)));
}

impl::Analysis analyse_with_progress(const impl::Rectangle& board, const std::vector<int>& order,
                                     impl::LayeredOptions options) {
  Progress progress("solving in " + as_memory(memory_needed(board, order, options)));
  options.progress = [&](double share) { progress.update(share); };
  return impl::analyse(board, order, options);
}

}  // namespace

CheckedAnalysis analyse_and_check(const reference::Grid& grid, std::optional<std::uint64_t> shuffle,
                                  int jobs) {
  std::vector<int> order = empty_squares_of(grid);
  if (shuffle) Choices(*shuffle).shuffle(order);
  impl::LayeredOptions options = sut::default_layered_options();
  options.jobs = jobs;
  options.use_symmetry = !shuffle;
  CheckedAnalysis result{analyse_with_progress(rectangle_of(grid), order, options)};

  // The reference's memo holds whole boards, so a large board may have fewer empty squares.
  result.checked =
      order.size() <= yinyang::kQuickEmptySquares && std::pow(3, order.size()) * grid.size() < 1e8;
  if (result.checked) result.fault = analysis_fault(grid, result.analysis);
  return result;
}

}  // namespace flipcheck
