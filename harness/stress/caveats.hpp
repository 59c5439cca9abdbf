// Where a verdict rests on less than it seems to, the report says so.
#pragma once

#include "harness/stress/stress.hpp"

namespace flipcheck {

/// Silence is not success: throws Error if no output was checked.
void require_something_checked(const Evidence& evidence);

std::string caveat_of_unconfirmed(const Failure& failure);

void add_caveats(const Task& task, const StressOptions& options, StressReport& report);

}  // namespace flipcheck
