// A clock for budgets that should buy as much on a busy machine as on an idle one.
#pragma once

#include <atomic>
#include <ctime>

namespace flipcheck {

/// Seconds of CPU time since construction: this process's own, and that of the programs it ran.
class WorkClock {
 public:
  /// Whoever runs another process reports here what that cost, with the time that it slept.
  static void charge(double seconds) { charged += seconds; }

  /// For work that several jobs share, it is that of each.
  [[nodiscard]] double seconds(int jobs = 1) const { return (now() - start_) / jobs; }

 private:
  static double now() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC + charged; }

  static inline std::atomic<double> charged = 0;
  double start_ = now();
};

}  // namespace flipcheck
