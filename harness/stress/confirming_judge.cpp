#include "harness/stress/confirming_judge.hpp"

#include <csignal>

#include "harness/base/threads.hpp"
#include "harness/base/work_clock.hpp"
#include "harness/process/ulimits.hpp"
#include "harness/stress/budgets.hpp"

namespace flipcheck {
namespace {

/// To fail in 4 of 8 rounds under the shortcuts, and in none of 24 without them, happens by chance
/// to fewer than 1 in 300 programs that fail at random, whatever their rate.
constexpr int kFreshRunsToExcuse = 24;
constexpr int kRunsUnderShortcuts = 8;
constexpr int kRecurrencesToExcuse = 4;

/// A machine can make a right program slow, or kill it. It cannot make it print a wrong answer.
bool machine_could_cause(const Failure& failure) {
  const Run& run = failure.run;
  const bool killed =
      run.end == Run::End::signalled && (run.code == SIGKILL || run.code == SIGTERM);
  return failure.verdict == Verdict::TLE || killed;
}

}  // namespace

Trial ConfirmingJudge::judge(const Case& test, const Request& request,
                             ProgramJudge::Conditions conditions) {
  if (request.purpose == Purpose::confirm) {
    Observation seen = confirm(test, request.like);
    if (seen.fails()) {
      require_room_for(once_.oracle().limits, seen.result.run,
                       reserves_address_space(once_.program()));
    }
    return std::move(seen).as_trial();
  }
  std::unique_lock turn(one_at_a_time_, std::defer_lock);
  if (!takes_shortcuts_) {
    turn.lock();
    conditions.start = Start::fresh;
  }
  if (request.job != 0) has_overlapped_ = true;
  Observation seen = once_.observe(test, conditions);
  if (wants_served_cases_ && request.purpose == Purpose::search) keep_if_served(seen);
  return std::move(seen).as_trial();
}

void ConfirmingJudge::keep_if_served(const Observation& passed) {
  constexpr std::size_t kMostCases = 200;
  constexpr std::size_t kMostBytes = 16384;
  const Failure& result = passed.result;
  if (passed.fails() || passed.fate != Fate::compared || result.run.started == Start::fresh ||
      (result.test.input.size() + result.run.output.size() > kMostBytes &&
       result.test.origin.index > 0)) {
    return;
  }
  const std::lock_guard lock(served_mutex_);
  served_.push_back(result.test);
  wants_served_cases_ = served_.size() < kMostCases;
}

ConfirmingJudge::Observation ConfirmingJudge::confirm(Case test, const Failure* first) {
  const Oracle& oracle = once_.oracle();
  Observation seen;
  {
    const FreshProcesses for_every_role;
    if (first != nullptr && !test.answer) {
      test.answer = first->test.answer;
      if (test.answer && is_wrong_output(first->verdict) && oracle.confirm_answer) {
        test.answer = oracle.confirm_answer(test);
      }
    }
    seen = once_.observe(test, {});
    if (seen.fails() || first == nullptr || machine_could_cause(*first)) return seen;
    // The output may have been right after all, and the fault a helper's server's.
    if (is_wrong_output(first->verdict) && !oracle.interact &&
        oracle.check(test, first->run.output).verdict == Verdict::AC) {
      return seen;
    }
  }
  return chase(*first, test, std::move(seen));
}

/// `first` did not recur in the run that `passed`.
ConfirmingJudge::Observation ConfirmingJudge::chase(const Failure& first, const Case& test,
                                                    Observation passed) {
  const bool took_shortcut =
      first.run.started != Start::fresh || (takes_shortcuts_ && has_overlapped_);
  const WorkClock clock;
  int runs = 1;
  const auto recurrence = [&](int most, double seconds) -> std::optional<Observation> {
    const FreshProcesses for_every_role;
    while (runs < most && clock.seconds() < seconds) {
      Observation again = once_.observe(test, {});
      again.result.runs = ++runs;
      if (again.fails() && !machine_could_cause(again.result)) return again;
    }
    return std::nullopt;
  };

  if (auto again = recurrence(kFreshRunsToExcuse, kBudgets.excusing_seconds)) {
    return *std::move(again);
  }
  if (!took_shortcut) {
    Observation once{first};
    once.result.runs = runs + 1;
    return once;
  }
  // A smaller input that cannot be confirmed is dropped, and the failure that it came from stands.
  if (test.origin.shrunk) return passed;

  if (runs >= kFreshRunsToExcuse && recurs_under_shortcuts(first, test)) {
    if (!excused_) excused_ = first;
  } else if (auto again = recurrence(kBudgets.recurrence.runs, kBudgets.recurrence.seconds)) {
    return *std::move(again);
  } else if (!doubt_) {
    doubt_ = first;
    doubt_->runs = runs + 1;
  }
  takes_shortcuts_ = false;
  return passed;
}

bool ConfirmingJudge::recurs_under_shortcuts(const Failure& first, const Case& test) const {
  const Start start = first.run.started;
  // A neighbour that shares a file does harm only if it writes something else there.
  const Case& neighbour = served_.empty() ? test : served_.back();
  int failures = 0;
  for (int round = 0; round < kRunsUnderShortcuts && failures < kRecurrencesToExcuse; ++round) {
    std::atomic<bool> failed = false;
    on_threads(has_overlapped_ ? 2 : 1, [&](int job) {
      if (once_.observe(job == 0 ? test : neighbour, {start, job}).fails()) failed = true;
    });
    if (failed) ++failures;
  }
  return failures >= kRecurrencesToExcuse;
}

void ConfirmingJudge::count_recurrences(Failure& failure) const {
  if (!is_wrong_output(failure.verdict) && failure.verdict != Verdict::RE) return;
  const WorkClock clock;
  const auto& [most, seconds] = kBudgets.steadiness;
  for (int again = 0; again < most && clock.seconds() < seconds; ++again) {
    const bool fails = once_.observe(failure.test, {.sought = failure.verdict}).fails();
    ++failure.runs;
    if (fails) ++failure.failing_runs;
  }
}

}  // namespace flipcheck
