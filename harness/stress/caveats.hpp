// Where a verdict rests on less than it seems to, the report says so.
#pragma once

#include "harness/stress/stress.hpp"

namespace flipcheck {

void add_caveats(const Task& task, const StressOptions& options, StressReport& report);

}  // namespace flipcheck
