// Runs code under test in forked processes, so that a crash or a hang is a result.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>

namespace flipcheck {

/// Ends an isolated process that spends `seconds` of CPU time in this scope. Elsewhere it is idle.
class Watchdog {
 public:
  explicit Watchdog(double seconds);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();
};

struct Isolated {
  std::string result;
  /// How the process ended, if not by returning: "hangs", "is killed by SIGSEGV (...)".
  std::optional<std::string> death;
};

Isolated run_isolated(const std::function<std::string()>& work);

/// Cases are numbered from 0. The first `at_least` run whatever the time.
struct Budget {
  std::uint64_t cases = std::numeric_limits<std::uint64_t>::max();
  double seconds = std::numeric_limits<double>::infinity();
  std::uint64_t at_least = 1;

  [[nodiscard]] bool allows(std::uint64_t index, double elapsed) const {
    return index < cases && (index < at_least || elapsed < seconds);
  }
};

struct Tally {
  std::uint64_t cases = 0;
  std::optional<std::uint64_t> first_failure;
};

/// Tries cases in `jobs` processes. One that kills its process fails. As the lowest failing case is
/// the one reported, `jobs` does not change the result.
Tally search_isolated(const Budget& budget, int jobs,
                      const std::function<bool(std::uint64_t)>& passes);

/// "SIGSEGV (Segmentation fault)".
std::string describe_signal(int signal);

}  // namespace flipcheck
