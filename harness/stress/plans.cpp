#include "harness/stress/plans.hpp"

#include <algorithm>

#include "harness/stress/budgets.hpp"

namespace flipcheck {

Plan plan_of_search(const Task& task, const StressOptions& options, int subtask, double share) {
  Plan plan{.seed = options.seed,
            .first = options.last_failure,
            .jobs = options.jobs,
            .counts_cpu_time = !options.seconds};
  if (options.only_case) {
    plan.first = options.only_case;
    plan.stored.cases = plan.generated.cases = 0;
    return plan;
  }
  if (options.cases) {
    plan.generated = {.cases = *options.cases};
  } else if (options.seconds) {
    plan.generated = {.seconds = share * *options.seconds};
  } else {
    plan.generated = {kBudgets.search_cases, share * kBudgets.search_seconds};
    if (!task.has_judges_tests) plan.quota = kBudgets.quota;
  }
  // The first stored cases are the most telling, and run however short a time was asked for.
  if (options.seconds) plan.stored = {.seconds = share * *options.seconds / 2, .at_least = 4};
  if (subtask == 0) return plan;
  if (task.subtasks[subtask - 1].stored_only) plan.generated.cases = 0;
  if (plan.first && !task.shrinking.is_valid(plan.first->input)) plan.first.reset();
  return plan;
}

Plan plan_under_sanitizers(const Task& task, const StressOptions& options) {
  Plan plan = plan_of_search(task, options, options.subtask, kBudgets.sanitizer_share);
  plan.quota = {};
  plan.counts_cpu_time = true;
  if (options.cases || options.only_case) return plan;
  plan.generated.seconds = std::max(plan.generated.seconds, kBudgets.sanitizer_search_seconds);
  if (options.seconds) {
    plan.stored.seconds = plan.generated.seconds / 2;
    return plan;
  }
  plan.generated.cases = std::min(plan.generated.cases, kBudgets.sanitizer_cases);
  plan.stored.seconds = kBudgets.sanitizer_stored_seconds;
  return plan;
}

std::uint64_t fresh_runs_of(const StressOptions& options) {
  const auto most = static_cast<std::uint64_t>(kBudgets.fresh_runs.runs);
  if (options.only_case) return 0;
  return options.cases ? std::min(most, *options.cases / 4) : most;
}

std::vector<Variant> variants_for(const Task& task, const StressOptions& options) {
  std::vector<Variant> variants;
  if (options.sanitize) variants.push_back(Variant::sanitized);
  if (options.lists_unreached_lines && task.cases.generate && !options.only_case) {
    variants.push_back(Variant::counting_lines);
  }
  return variants;
}

}  // namespace flipcheck
