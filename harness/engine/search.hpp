// The one search for a failing case.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "harness/engine/judge.hpp"

namespace flipcheck {

/// Cases are numbered from 0. The first `at_least` run whatever the time.
struct Budget {
  std::uint64_t cases = std::numeric_limits<std::uint64_t>::max();
  double seconds = std::numeric_limits<double>::infinity();
  std::uint64_t at_least = 1;
};

/// A search that has compared fewer than `cases` generated cases when its time is up goes on, until
/// it has spent `seconds` of CPU time or the generator runs dry.
struct Quota {
  std::uint64_t cases = 0;
  double seconds = 0;
};

inline constexpr int kMostJobs = 256;

struct Plan {
  std::uint64_t seed = 0;
  /// Goes before all others, and counts as stored.
  std::optional<Case> first{};
  Budget stored{};
  /// An enumeration gets half of it. The stored cases' time counts towards it, up to a half.
  Budget generated{};
  Quota quota{};
  int jobs = 1;
  /// Whether the budgets' seconds are of each job's CPU time, so that a busy machine is slower but
  /// no less thorough. Otherwise they are of the wall clock.
  bool counts_cpu_time = false;
  /// For code under test that runs inside flipcheck: each job is a process, so that a crash or a
  /// hang is a result. Every case then counts as compared.
  bool isolated = false;
};

/// Tries the stored cases, generated and enumerated ones by turns, and then the
/// extremes, and adds them to `evidence`. It ends early if the enumeration was of every input.
/// Within each list, the failure is the earliest case's, whatever the number of jobs.
std::optional<Failure> search(const Cases& cases, const Judge& judge, const Plan& plan,
                              Evidence& evidence);

}  // namespace flipcheck
