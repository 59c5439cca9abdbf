// The one search for a failing case.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "harness/engine/judge.hpp"
#include "harness/engine/task.hpp"

namespace flipcheck {

/// Cases are numbered from 0. The first `at_least` run whatever the time.
struct Budget {
  std::uint64_t cases = std::numeric_limits<std::uint64_t>::max();
  double seconds = std::numeric_limits<double>::infinity();
  std::uint64_t at_least = 1;
};

inline constexpr int kMostJobs = 256;

struct Plan {
  std::uint64_t seed = 0;
  int subtask = 0;
  /// Goes before all others, and counts as stored.
  std::optional<Case> first{};
  Budget stored{};
  /// The stored cases' time counts towards it, up to a half.
  Budget generated{};
  int jobs = 1;
  /// For code under test that runs inside flipcheck: each job is a process, so that a crash or a
  /// hang is a result. Only the cases are then counted.
  bool isolated = false;
};

/// What a verdict rests on. Cases after the failing one are left out, though some may have run.
struct Evidence {
  std::uint64_t stored = 0;
  std::uint64_t generated = 0;
  std::uint64_t games = 0;
  /// These ran, and are not among the above.
  std::uint64_t unchecked = 0;
  std::uint64_t repeats = 0;
  /// Stored cases that the time did not reach.
  std::uint64_t untried = 0;
  /// How many numbers the generator was asked for, so that its cases can be made again.
  std::uint64_t drawn = 0;
  double slowest_seconds = 0;
  double peak_bytes = 0;

  [[nodiscard]] std::uint64_t cases() const { return stored + generated; }
};

/// Tries the stored cases, then generated ones, then the extremes, and adds them to `evidence`.
/// The failure is that of the lowest case, so the number of jobs never changes it.
std::optional<Failure> search(const Task& task, const Judge& judge, const Plan& plan,
                              Evidence& evidence);

}  // namespace flipcheck
