#include "harness/engine/stage.hpp"

#include <algorithm>
#include <utility>

#include "harness/base/interrupt.hpp"
#include "harness/base/isolation.hpp"
#include "harness/base/threads.hpp"
#include "harness/base/work_clock.hpp"

namespace flipcheck {
namespace {

using Seen = SeenInputs::Seen;

bool is_made_for_the_run(Origin::Kind kind) { return kind > Origin::Kind::stored; }

}  // namespace

Stage::Stage(SearchState& state, Origin::Kind kind, Source source)
    : state_(state),
      kind_(kind),
      source_(std::move(source)),
      turns_(shared_with_children<Turns>()) {}

std::optional<Failure> Stage::run(Budget budget, Quota quota) {
  const SearchClock clock(state_.plan);
  const WorkClock work;
  const auto has_time = [&] {
    if (turns_->next < budget.at_least || clock.is_before(budget.seconds)) return true;
    const std::lock_guard lock(mutex_);
    const Evidence& evidence = state_.evidence;
    return evidence.generated() + evidence[Fate::no_reference] < quota.cases && !is_dry() &&
           work.seconds() < quota.seconds;
  };
  turns_->end = budget.cases;
  // A suspect that is cleared on its own only interrupts the search.
  while (const std::optional<std::uint64_t> suspect = find_suspect(has_time)) {
    Outcome outcome = confirmed(*suspect);
    waiting_.clear();
    // The cases that ran beside it were discarded, and must run again even if the time is up.
    budget.at_least = turns_->next;
    count(outcome);
    if (outcome.trial.failure) return std::move(outcome.trial.failure);
  }
  return std::nullopt;
}

std::optional<std::uint64_t> Stage::find_suspect(const std::function<bool()>& has_time) {
  if (reached_ >= turns_->end) return std::nullopt;
  turns_->next = reached_;
  turns_->stopped = false;
  for (auto& index : turns_->unfinished) index = kNone;
  const Plan& plan = state_.plan;
  const auto jobs = static_cast<int>(
      std::min<std::uint64_t>(std::min(plan.jobs, kMostJobs), turns_->end - reached_));
  const auto job = [&](int number) { work(has_time, number); };
  if (plan.isolated) {
    on_processes(jobs, job, [&] { turns_->stopped = true; });
  } else {
    on_threads(jobs, job);
  }

  const std::uint64_t lowest =
      *std::min_element(turns_->unfinished.begin(), turns_->unfinished.end());
  if (plan.isolated) {
    const std::uint64_t passed = std::min({lowest, turns_->next.load(), turns_->end.load()});
    count_compared(passed - reached_, passed - reached_);
    settled_ = reached_ = passed;
  }
  return lowest == kNone ? std::nullopt : std::optional(lowest);
}

void Stage::work(const std::function<bool()>& has_time, int job) {
  while (!turns_->stopped && has_time()) {
    const std::uint64_t index = turns_->next++;
    if (index >= turns_->end) return;
    turns_->unfinished[job] = index;
    Outcome outcome = attempt(index, job);
    if (outcome.is_suspect()) {
      turns_->stopped = true;
    } else {
      turns_->unfinished[job] = kNone;
    }
    if (!outcome.test && !outcome.error && kind_ == Origin::Kind::enumerated) {
      // Several jobs may pass the end at once, and the lowest of their numbers is the end.
      for (std::uint64_t end = turns_->end; index < end;) {
        turns_->end.compare_exchange_weak(end, index);
      }
      return;
    }
    if (!state_.plan.isolated) hand_in(index, std::move(outcome));
  }
}

Stage::Outcome Stage::attempt(std::uint64_t index, int job) {
  Outcome outcome{.trial = {.fate = Fate::invalid}};
  try {
    check_interrupt();
    outcome.test = source_(index);
    if (!outcome.test) return outcome;
    const Cases& cases = state_.cases;
    const std::string& input = outcome.test->input;
    if (cases.skips_repeats) {
      outcome.hash = std::hash<std::string>()(input);
      const std::lock_guard lock(mutex_);
      if (is_repeat(outcome.hash)) return outcome;
    }
    const bool needs_admitting =
        kind_ == Origin::Kind::enumerated || kind_ == Origin::Kind::extreme;
    if (needs_admitting && cases.admits && !cases.admits(input)) return outcome;
    outcome.trial = state_.judge(*outcome.test, {Purpose::search, job});
  } catch (...) {
    outcome.error = std::current_exception();  // It waits its turn, as a lower case may yet fail.
  }
  return outcome;
}

/// A stored test always runs, as its answer or its checker's flags may be its own.
bool Stage::is_repeat(std::uint64_t hash) const {
  return state_.cases.skips_repeats && is_made_for_the_run(kind_) &&
         state_.seen[hash] != Seen::never;
}

void Stage::show_progress() {
  const Budget& whole = state_.plan.generated;
  const double cases = static_cast<double>(state_.cases.stored.size) +
                       (state_.cases.generate ? static_cast<double>(whole.cases) : 0);
  state_.progress.update(
      std::max(state_.clock.seconds() / whole.seconds,
               static_cast<double>(state_.evidence.total()) / std::max(cases, 1.0)));
}

/// Cases are counted in their order, so that the evidence does not depend on the jobs either.
void Stage::hand_in(std::uint64_t index, Outcome outcome) {
  const std::lock_guard lock(mutex_);
  if (index < 1024 || index % 64 == 0) show_progress();
  if (index != reached_ || outcome.is_suspect()) {
    waiting_.emplace(index, std::move(outcome));
    return;
  }
  count(outcome);
  for (auto first = waiting_.begin();
       first != waiting_.end() && first->first == reached_ && !first->second.is_suspect();
       first = waiting_.erase(first)) {
    count(first->second);
  }
}

void Stage::count(const Outcome& outcome) {
  Evidence& evidence = state_.evidence;
  const auto& [failure, judged, cpu_seconds, peak_bytes] = outcome.trial;
  evidence.slowest_seconds = std::max(evidence.slowest_seconds, cpu_seconds);
  evidence.peak_bytes = std::max(evidence.peak_bytes, peak_bytes);

  Fate fate = outcome.test && is_repeat(outcome.hash) ? Fate::repeated : judged;
  if (failure) fate = Fate::compared;
  if (fate == Fate::compared) {
    count_compared(1, outcome.test->tests);
  } else {
    ++evidence[fate];
  }

  const bool is_new = fate != Fate::repeated && fate != Fate::invalid;
  if (is_new && state_.cases.skips_repeats) {
    state_.seen.insert(outcome.hash, fate == Fate::compared ? Seen::compared : Seen::unanswered);
  }
  distinct_ += is_new ? 1 : 0;
  if (std::exchange(last_hash_, outcome.hash) != outcome.hash) ++changes_;
  since_new_ = is_new ? 0 : since_new_ + (fate == Fate::repeated ? 1 : 0);
  const bool leaves_no_doubt =
      fate == Fate::compared || fate == Fate::invalid ||
      (fate == Fate::repeated && state_.seen[outcome.hash] == Seen::compared);
  if (settled_ == reached_ && leaves_no_doubt && !failure) ++settled_;
  ++reached_;
}

void Stage::count_compared(std::uint64_t cases, std::uint64_t tests) {
  state_.evidence[Fate::compared] += cases;
  state_.evidence.tests += tests;
  if (!is_made_for_the_run(kind_)) state_.evidence.stored += cases;
}

Stage::Outcome Stage::confirmed(std::uint64_t index) {
  // An isolated job tells only which case it was on.
  const bool isolated = state_.plan.isolated;
  const Outcome first = isolated ? Outcome{source_(index)} : std::move(waiting_.at(index));
  if (first.error) std::rethrow_exception(first.error);
  const Failure* const like = first.trial.failure ? &*first.trial.failure : nullptr;
  Outcome again{first.test, first.hash,
                state_.judge(first.test.value(), {Purpose::confirm, 0, like})};
  if (isolated && !again.trial.failure) {
    again.trial.failure = {.verdict = Verdict::RE,
                           .test = *first.test,
                           .run = {.code = 1, .errors = "failed once, and passed when run again"},
                           .culprit = "the code under test"};
  }
  return again;
}

}  // namespace flipcheck
