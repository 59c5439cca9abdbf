#include "harness/engine/search.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <unordered_set>
#include <utility>

#include "harness/base/stopwatch.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/base/threads.hpp"
#include "harness/process/isolation.hpp"

namespace flipcheck {
namespace {

using CaseSource = std::function<std::optional<Case>(std::uint64_t index)>;

/// What became of one case.
struct Outcome {
  std::optional<Case> test{};
  Trial trial{};
  std::exception_ptr error{};
};

/// What the jobs share, whether they are threads or processes.
struct Turns {
  static constexpr std::uint64_t kNone = std::numeric_limits<std::uint64_t>::max();

  std::atomic<std::uint64_t> next;
  std::atomic<bool> stopped;
  /// The case that each job is on. One that fails, or kills its job, stays here.
  std::array<std::atomic<std::uint64_t>, kMostJobs> unfinished;
};

/// One numbered list of cases. Jobs take them in order, and after a failure each finishes the one
/// that it holds. So every case below the lowest failure has passed, however they were scheduled.
class Stage {
 public:
  Stage(const Task& task, const Judge& judge, const Plan& plan, Evidence& evidence,
        CaseSource source, std::uint64_t& counter)
      : task_(task),
        judge_(judge),
        plan_(plan),
        evidence_(evidence),
        source_(std::move(source)),
        counter_(counter) {}

  std::optional<Failure> run(Budget budget) {
    // A suspect that is cleared on its own only interrupts the search.
    while (const std::optional<std::uint64_t> suspect = find_suspect(budget)) {
      Outcome outcome = confirmed(*suspect);
      waiting_.clear();
      budget.at_least = turns_->next;  // Those that ran beside it may have failed.
      count(outcome);
      if (outcome.trial.failure) return std::move(outcome.trial.failure);
    }
    return std::nullopt;
  }

  /// The number of the first case that has not had its turn.
  [[nodiscard]] std::uint64_t reached() const { return reached_; }

 private:
  std::optional<std::uint64_t> find_suspect(const Budget& budget) {
    if (reached_ >= budget.cases) return std::nullopt;
    turns_->next = reached_;
    turns_->stopped = false;
    for (auto& index : turns_->unfinished) index = Turns::kNone;
    const auto jobs = static_cast<int>(
        std::min<std::uint64_t>(std::min(plan_.jobs, kMostJobs), budget.cases - reached_));
    const auto job = [&](int number) { work(budget, number); };
    if (plan_.isolated) {
      on_processes(jobs, job, [&] { turns_->stopped = true; });
    } else {
      on_threads(jobs, job);
    }

    const std::uint64_t lowest =
        *std::min_element(turns_->unfinished.begin(), turns_->unfinished.end());
    if (plan_.isolated) {
      const std::uint64_t passed = std::min({lowest, turns_->next.load(), budget.cases});
      counter_ += passed - std::exchange(reached_, passed);
    }
    return lowest == Turns::kNone ? std::nullopt : std::optional(lowest);
  }

  void work(const Budget& budget, int job) {
    while (!turns_->stopped &&
           (turns_->next < budget.at_least || clock_.seconds() < budget.seconds)) {
      const std::uint64_t index = turns_->next++;
      if (index >= budget.cases) return;
      turns_->unfinished[job] = index;
      Outcome outcome = attempt(index, job);
      if (is_suspect(outcome)) {
        turns_->stopped = true;
      } else {
        turns_->unfinished[job] = Turns::kNone;
      }
      if (plan_.isolated) continue;
      hand_in(index, std::move(outcome));
      progress_.update(std::max(clock_.seconds() / budget.seconds,
                                static_cast<double>(index) / static_cast<double>(budget.cases)));
    }
  }

  static bool is_suspect(const Outcome& outcome) { return outcome.trial.failure || outcome.error; }

  [[nodiscard]] Outcome attempt(std::uint64_t index, int job) const {
    Outcome outcome;
    try {
      outcome.test = source_(index);
      if (outcome.test) outcome.trial = judge_(*outcome.test, {Purpose::search, job});
    } catch (...) {
      outcome.error = std::current_exception();  // It waits its turn, as a lower case may yet fail.
    }
    return outcome;
  }

  /// Cases are counted in their order, so that the evidence does not depend on the jobs either.
  void hand_in(std::uint64_t index, Outcome outcome) {
    const std::lock_guard lock(mutex_);
    waiting_.emplace(index, std::move(outcome));
    for (auto first = waiting_.begin();
         first != waiting_.end() && first->first == reached_ && !is_suspect(first->second);
         first = waiting_.erase(first)) {
      count(first->second);
    }
  }

  void count(const Outcome& outcome) {
    ++reached_;
    if (!outcome.test) return;
    const auto& [failure, checked, cpu_seconds, peak_bytes] = outcome.trial;
    evidence_.slowest_seconds = std::max(evidence_.slowest_seconds, cpu_seconds);
    evidence_.peak_bytes = std::max(evidence_.peak_bytes, peak_bytes);
    const std::string& input = outcome.test->input;
    if (!failure && task_.discounts_repeats && !seen_.insert(hash_of(input)).second) {
      ++evidence_.repeats;
    } else if (!failure && !checked) {
      ++evidence_.unchecked;
    } else {
      ++counter_;
      evidence_.games += task_.games_in ? task_.games_in(input) : 1;
    }
  }

  Outcome confirmed(std::uint64_t index) {
    // An isolated job tells only which case it was on.
    const Outcome first = plan_.isolated ? Outcome{source_(index)} : std::move(waiting_.at(index));
    if (first.error) std::rethrow_exception(first.error);
    const Failure* const like = first.trial.failure ? &*first.trial.failure : nullptr;
    Outcome again{first.test, judge_(first.test.value(), {Purpose::confirm, 0, like})};
    if (plan_.isolated && !again.trial.failure) {
      again.trial.failure = {.verdict = Verdict::RE,
                             .test = *first.test,
                             .run = {.code = 1, .errors = "failed once, and passed when run again"},
                             .culprit = "the code under test"};
    }
    return again;
  }

  const Task& task_;
  const Judge& judge_;
  const Plan& plan_;
  Evidence& evidence_;
  CaseSource source_;
  std::uint64_t& counter_;

  const std::shared_ptr<Turns> turns_ = shared_with_children<Turns>();
  Stopwatch clock_;
  Progress progress_{"testing"};
  std::mutex mutex_;
  std::map<std::uint64_t, Outcome> waiting_;
  std::uint64_t reached_ = 0;
  std::unordered_set<std::uint64_t> seen_;
};

}  // namespace

std::optional<Failure> search(const Task& task, const Judge& judge, const Plan& plan,
                              Evidence& evidence) {
  const auto stage = [&](std::uint64_t& counter, CaseSource source) {
    return Stage(task, judge, plan, evidence, std::move(source), counter);
  };
  const auto within_subtask = [&](Case test) {
    const bool inside = plan.subtask == 0 || task.is_valid(test.input, plan.subtask);
    return inside ? std::optional(std::move(test)) : std::nullopt;
  };

  if (plan.first) {
    const auto first = [&](std::uint64_t) { return within_subtask(*plan.first); };
    if (auto failure = stage(evidence.stored, first).run({.cases = 1})) return failure;
  }

  const Stopwatch clock;
  Budget budget = plan.stored;
  budget.cases = std::min(budget.cases, task.stored.size);
  Stage stored =
      stage(evidence.stored, [&](auto index) { return within_subtask(task.stored.at(index)); });
  if (auto failure = stored.run(budget)) return failure;
  evidence.untried += budget.cases - stored.reached();

  if (plan.generated.cases == 0) return std::nullopt;
  budget = plan.generated;
  budget.seconds -= std::min(clock.seconds(), std::min(budget.seconds / 2, 1e9));
  if (task.generate) {
    Stage generated = stage(evidence.generated, [&](std::uint64_t index) {
      return task.generate(plan.seed, index, plan.subtask);
    });
    if (auto failure = generated.run(budget)) return failure;
    evidence.drawn = generated.reached();
  }

  const Suite extremes = task.extremes ? task.extremes(plan.seed) : Suite();
  return stage(evidence.generated, extremes.at).run({.cases = extremes.size});
}

}  // namespace flipcheck
