// Every allowance of a stress run, in one table. Seconds are of CPU time, unless a name says
// "wall".
#pragma once

#include <cstdint>

#include "harness/engine/search.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

struct Budgets {
  // The search.
  double search_wall_seconds = 4;
  /// With fewer compared cases than this, a default run has no verdict.
  Quota quota{.cases = 100, .seconds = 30};

  // The checked build, with sanitizers or overflow checks.
  double sanitizer_wall_seconds = 1.5;

  // Shrinking.
  double shrink_seconds = 20;
  double builtin_shrink_seconds = 10;

  // The helpers. Their limits are roomy, as they only keep a broken one from hanging the run.
  Limits helper{.seconds = 20, .memory_mib = 2048, .output_mib = 256};
  Limits generator{.seconds = 10, .memory_mib = 2048, .output_mib = 64, .patience = 10};
  /// For a generator whose draws are steered, and which may therefore loop for ever.
  double steered_generator_seconds = 2;
  /// How many of the first cases the helpers are tried on before they are believed.
  std::uint64_t trial_cases = 5;
  /// For timing a package's accepted submissions, where it stores no time limit.
  double timing_seconds = 4;
};

inline constexpr Budgets kBudgets;

}  // namespace flipcheck
