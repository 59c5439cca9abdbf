// A clock for budgets that should buy as much on a busy machine as on an idle one.
#pragma once

#include <algorithm>
#include <atomic>
#include <ctime>

#include "harness/base/stopwatch.hpp"

namespace flipcheck {

/// Seconds of CPU time since construction: this process's own, and that of the programs it ran.
class WorkClock {
 public:
  /// Whoever runs another process reports here what that cost.
  static void charge(double seconds) { charged += seconds; }

  /// For work that several jobs share, it is that of each.
  [[nodiscard]] double seconds(int jobs = 1) const {
    // A helper that sleeps costs no CPU time, so the wall clock is a backstop.
    constexpr double kLongestStretch = 5;
    return std::max((now() - start_) / jobs, wall_.seconds() / kLongestStretch);
  }

 private:
  static double now() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC + charged; }

  static inline std::atomic<double> charged = 0;
  double start_ = now();
  Stopwatch wall_;
};

}  // namespace flipcheck
