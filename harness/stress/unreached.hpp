// What was not tried: the lines of an accepted C or C++ solution that no case ran.
#pragma once

#include "harness/stress/stress.hpp"

namespace flipcheck {

/// Runs the report's cases again on a build that counts lines. It sets `report.unreached` only if
/// gcov could count them, and never changes the verdict.
void add_unreached_lines(const Task& task, const StressOptions& options, Solution& solution,
                         StressReport& report);

}  // namespace flipcheck
