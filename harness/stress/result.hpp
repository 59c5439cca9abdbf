// The one place that decides a run's result. Each exit code needs its own proof: a confirmed
// failure for 1, enough comparisons for 0, and anything less is 2.
#pragma once

#include "harness/stress/stress.hpp"

namespace flipcheck {

/// Sets the report's verdict, or throws Error if the evidence supports none. `doubt` is a failure
/// that was seen, and could be neither confirmed nor explained.
void decide(const Task& task, const StressOptions& options, const std::optional<Failure>& doubt,
            StressReport& report);

}  // namespace flipcheck
