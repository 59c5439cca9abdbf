#include "harness/problem/time_limit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "harness/base/threads.hpp"
#include "harness/problem/cases.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

std::vector<Helper> accepted_that_build(const std::vector<Source>& sources, int jobs) {
  std::vector<std::optional<Helper>> built(sources.size());
  in_parallel(sources.size(), jobs, [&](std::size_t index) {
    try {
      built[index].emplace("submission", sources[index]);
    } catch (const Error&) {
      // Packages hold submissions in languages that are not installed.
    }
  });
  std::vector<Helper> submissions;
  for (std::optional<Helper>& submission : built) {
    if (submission) submissions.push_back(*std::move(submission));
  }
  return submissions;
}

/// The CPU seconds for each test. The largest tests run first. A test gets 0 if the run does not
/// end well, or if the budget is spent before its turn.
std::vector<double> times_of(const Helper& submission, const std::vector<TestFile>& tests,
                             int jobs) {
  std::vector<double> times(tests.size());
  std::atomic<double> spent = 0;
  in_parallel(tests.size(), jobs, [&](std::size_t turn) {
    if (spent > kBudgets.timing_seconds) return;
    const std::size_t index = tests.size() - 1 - turn;
    const Run done =
        submission.call({.limits = kBudgets.helper, .input = read_test({tests[index].input}).input})
            .run;
    spent += done.cpu_seconds;
    if (done.succeeded()) times[index] = done.cpu_seconds;
  });
  return times;
}

/// Returns the three slowest tests, and then the last one, which is the largest.
std::vector<TestFile> hardest_of(const std::vector<TestFile>& tests, std::vector<double> times) {
  std::vector<TestFile> hardest{tests.back()};
  times.pop_back();
  while (hardest.size() < 4 && hardest.size() < tests.size()) {
    const auto slowest = std::max_element(times.begin(), times.end());
    hardest.insert(hardest.end() - 1, tests[slowest - times.begin()]);
    *slowest = -1;
  }
  return hardest;
}

/// Timing each on every test would take minutes, so the first finds the tests for the others.
double slowest_accepted_run(const ProblemFiles& files, int jobs) {
  std::vector<TestFile> hardest;
  double slowest = 0;
  for (const Helper& submission : accepted_that_build(files.accepted, jobs)) {
    const std::vector<double> times =
        times_of(submission, hardest.empty() ? files.tests : hardest, jobs);
    slowest = std::max(slowest, *std::max_element(times.begin(), times.end()));
    if (hardest.empty()) hardest = hardest_of(files.tests, times);
  }
  return slowest;
}

}  // namespace

void measure_time_limit(ProblemFiles& files, int jobs) {
  // Nothing is timed if the solution is itself accepted, as the limit is made to fit it. Nor if the
  // problem is interactive, where a submission that is fed a test may hang.
  const bool accepted = std::any_of(
      files.accepted.begin(), files.accepted.end(),
      [&](const Source& source) { return same_program(source.path, files.solution.path); });
  const double slowest = accepted || files.interactor ? 0 : slowest_accepted_run(files, jobs);
  if (slowest == 0) {
    files.limits.seconds = accepted ? kBudgets.accepted_time_limit : kBudgets.unknown_time_limit;
    files.notes.push_back(
        fmt::format("The package stores no time limit, so it is {} s. --time-limit sets another.",
                    files.limits.seconds));
    return;
  }
  const double least = files.limits.seconds;
  files.limits.seconds = std::max(least, std::ceil(slowest * *files.time_multiplier));
  files.notes.push_back(fmt::format(
      "The package stores no time limit, so it is {} s: {} times the slowest accepted run here, "
      "and at least {} s. --time-limit sets another.",
      files.limits.seconds, *files.time_multiplier, least));
}

}  // namespace flipcheck
