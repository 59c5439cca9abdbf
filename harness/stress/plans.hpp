// How much each phase of a run tries, from the user's options and the table of budgets.
#pragma once

#include "harness/stress/stress.hpp"

namespace flipcheck {

/// `task` is already narrowed to `subtask`. The search gets `share` of the usual time.
Plan plan_of_search(const Task& task, const StressOptions& options, int subtask, double share);

Plan plan_under_sanitizers(const Task& task, const StressOptions& options);

std::uint64_t fresh_runs_of(const StressOptions& options);

/// The builds that a run needs after the plain one, if that passes.
std::vector<Variant> variants_for(const Task& task, const StressOptions& options);

}  // namespace flipcheck
