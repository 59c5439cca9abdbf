// One numbered list of cases, judged by several jobs at once and counted in order.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <exception>
#include <map>
#include <memory>
#include <mutex>

#include "harness/base/stopwatch.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/work_clock.hpp"
#include "harness/engine/search.hpp"
#include "harness/engine/seen_inputs.hpp"

namespace flipcheck {

/// The time that a search has spent since this was made, as its plan counts time.
class SearchClock {
 public:
  explicit SearchClock(const Plan& plan) : plan_(plan) {}

  [[nodiscard]] double seconds() const {
    const double wall = wall_.seconds();
    return plan_.counts_cpu_time ? std::min(wall, work_.seconds(plan_.jobs)) : wall;
  }
  /// The wall clock is never behind, and it is cheaper to read.
  [[nodiscard]] bool is_before(double time) const {
    return wall_.seconds() < time || seconds() < time;
  }

 private:
  const Plan& plan_;
  Stopwatch wall_;
  WorkClock work_;
};

/// What the stages of one search share.
struct SearchState {
  const Cases& cases;
  const Judge& judge;
  const Plan& plan;
  Evidence& evidence;
  SeenInputs seen{};
  Stopwatch clock{};
  Progress progress{"testing"};
};

/// Jobs take the cases in order, and after a failure each finishes the one that it holds. So every
/// case below the lowest failure has passed, however the jobs were scheduled.
class Stage {
 public:
  using Source = std::function<std::optional<Case>(std::uint64_t index)>;

  /// If `source` returns nothing, a generated case counts as invalid, and an enumeration ends.
  Stage(SearchState& state, Origin::Kind kind, Source source);

  /// Goes on from where it stopped, until case number `budget.cases` or for `budget.seconds`.
  std::optional<Failure> run(Budget budget, Quota quota = {});

  /// The number of the first case that has not had its turn.
  [[nodiscard]] std::uint64_t reached() const { return reached_; }
  /// How many of the first cases leave no doubt: each passed its comparison, or was invalid.
  [[nodiscard]] std::uint64_t settled() const { return settled_; }
  [[nodiscard]] std::uint64_t distinct() const { return distinct_; }
  /// Whether it has given nothing new for so long that a further input would be a surprise.
  [[nodiscard]] bool is_dry() const {
    // A generator that the clock's seconds seed repeats itself too, but it never goes back to an
    // earlier input, and it has many more to give.
    const bool goes_back = changes_ > 3 * distinct_;
    return since_new_ > 30 + 5 * distinct_ && (goes_back || distinct_ <= 1);
  }

 private:
  static constexpr std::uint64_t kNone = std::numeric_limits<std::uint64_t>::max();

  /// What became of one case.
  struct Outcome {
    std::optional<Case> test{};
    std::uint64_t hash = 0;
    Trial trial{};
    std::exception_ptr error{};

    [[nodiscard]] bool is_suspect() const { return trial.failure || error; }
  };

  /// What the jobs share, whether they are threads or processes.
  struct Turns {
    std::atomic<std::uint64_t> next;
    std::atomic<std::uint64_t> end;
    std::atomic<bool> stopped;
    /// The case that each job is on. One that fails, or kills its job, stays here.
    std::array<std::atomic<std::uint64_t>, kMostJobs> unfinished;
  };

  std::optional<std::uint64_t> find_suspect(const std::function<bool()>& has_time);
  void work(const std::function<bool()>& has_time, int job);
  Outcome attempt(std::uint64_t index, int job);
  bool is_repeat(std::uint64_t hash) const;
  void show_progress();
  void hand_in(std::uint64_t index, Outcome outcome);
  void count(const Outcome& outcome);
  void count_compared(std::uint64_t cases, std::uint64_t tests);
  Outcome confirmed(std::uint64_t index);

  SearchState& state_;
  Origin::Kind kind_;
  Source source_;
  std::shared_ptr<Turns> turns_;
  std::mutex mutex_;
  std::map<std::uint64_t, Outcome> waiting_;
  std::uint64_t reached_ = 0;
  std::uint64_t settled_ = 0;
  std::uint64_t distinct_ = 0;
  std::uint64_t since_new_ = 0;
  /// How often an input has differed from the one before it.
  std::uint64_t changes_ = 0;
  std::uint64_t last_hash_ = 0;
};

}  // namespace flipcheck
