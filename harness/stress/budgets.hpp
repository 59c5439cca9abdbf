// The allowances of a stress run, in one table. Seconds are of CPU time, and a search's are for
// each job.
#pragma once

#include <algorithm>
#include <cstdint>

#include "harness/engine/reference_budget.hpp"
#include "harness/engine/search.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

/// How often to repeat something: `runs` times or for `seconds`, whichever ends first.
struct Repeats {
  int runs;
  double seconds;
};

struct Budgets {
  // The search. A default one ends at whichever of the first two comes first.
  double search_seconds = 4;
  std::uint64_t search_cases = 40'000;
  /// Slow programs get longer, since even a plain bug can take some hundreds of cases.
  Quota quota{.cases = 500, .seconds = 30};
  /// With fewer compared cases than this, a default run has no verdict.
  std::uint64_t least_cases = 100;
  /// Each narrower subtask gets this share of the first search's time.
  double subtask_share = 0.25;
  /// A failure that is longer than this after shrinking starts a search for a smaller one.
  std::size_t readable_bytes = 1000;
  /// Its time, as a multiple of the first search's, since the program has proved to be slow.
  double small_first_share = 2;
  /// A program that is slow on every case gets longer, or too few would be tried.
  Quota small_first_quota{.cases = 500, .seconds = 20};
  /// What the search for a smaller failure may lose on cases that are slow as well.
  double small_first_seconds = 4;
  /// Cases that passed in a server run again in fresh processes, with new addresses and hash seeds.
  Repeats fresh_runs{400, 0.6};

  // Confirming a failure.
  /// A failure that does not recur at once gets this many more chances.
  Repeats recurrence{3000, 1.5};
  /// For the fresh runs that must all pass before a failure is put down to a server.
  double excusing_seconds = 6;
  /// To see whether a failure comes on every run.
  Repeats steadiness{20, 0.3};
  /// To see whether the reference gives the same answer every time.
  Repeats reference_repeats{6, 0.2};
  /// To see whether a wrong output is the same on every run.
  Repeats variation{12, 0.3};

  // The checked build, with sanitizers or overflow checks.
  /// Its search gets this share of the plain one's time, and at least these seconds.
  double sanitizer_share = 0.25;
  double sanitizer_search_seconds = 1;
  std::uint64_t sanitizer_cases = 1000;
  double sanitizer_stored_seconds = 10;
  /// A run gets this, and `sanitizer_slowdown` times what the plain build took.
  double sanitizer_seconds = 0.5;
  double sanitizer_slowdown = 40;

  // Shrinking.
  double shrink_seconds = 20;
  double builtin_shrink_seconds = 10;
  /// A candidate for a smaller timeout gets only this, which is enough to find an endless loop.
  double shrinking_timeout_seconds = 0.1;
  /// A generator's fresh cases, in search of a failure that shrinks better.
  Repeats exploring{400, 1.5};
  /// For making the valid inputs from which smaller ones are guessed.
  Repeats samples{100, 2};

  // The count of the lines that no case ran.
  Repeats line_counts{2000, 2};

  // The helpers. Their limits are roomy, as they only keep a broken one from hanging the run.
  Limits helper{.seconds = 20, .memory_mib = 2048, .output_mib = 256};
  Limits generator{.seconds = 10, .memory_mib = 2048, .output_mib = 64, .idle_limit = 10};
  /// For a generator whose draws are steered, and which may therefore loop for ever.
  double steered_generator_seconds = 2;
  /// ReferenceTerms has the seconds. `most` is twice the time limit where that is more. Under
  /// --cases there is no share.
  ReferenceTerms reference{.slow_share = 0.25};
  /// How many of the first cases the helpers are tried on before they are believed.
  std::uint64_t trial_cases = 5;
  /// The accepted outputs that are changed a little, until a checker rejects one.
  int probation_rounds = 25;
  /// The cases that a reference is asked about to tell whether its crashes come from their size.
  std::uint64_t cases_to_explain_crashes = 300;
  /// An answer may rightly be empty, as when every query is an update, but not so many in a row.
  std::uint64_t cases_to_print = 64;
  /// For timing a package's accepted submissions, where it stores no time limit.
  double timing_seconds = 4;
  /// The time limit of such a package for one of those submissions, and where none can be timed.
  double accepted_time_limit = 30;
  double unknown_time_limit = 10;
};

inline constexpr Budgets kBudgets;

/// Sanitizers are slow and large, and neither is a finding, so these limits only save time.
inline Limits limits_under_sanitizers(const Limits& limits) {
  return {std::max(4.0, 2 * limits.seconds), 4 * limits.memory_mib + 512, limits.output_mib};
}

}  // namespace flipcheck
