#include "harness/engine/hunt.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>

#include "harness/base/stopwatch.hpp"
#include "harness/base/terminal.hpp"
#include "harness/engine/shrink.hpp"
#include "impl/parallel.hpp"

namespace flipcheck {
namespace {

/// The samples and the corpus's first cases, which are the most telling, run however slow.
constexpr std::uint64_t kEssentialCases = 4;

class Stage {
 public:
  Stage(const Problem& problem, const Judge& judge, Coverage& coverage)
      : problem_(problem), judge_(judge), coverage_(coverage) {}

  std::optional<Catch> run(const Budget& budget, int jobs, std::uint64_t& counter,
                           const std::function<Case(std::uint64_t)>& case_at) {
    std::atomic<int> next_job = 0;
    impl::on_threads(jobs, [&] {
      try {
        work(budget, next_job++, case_at);
      } catch (...) {
        stopped_ = true;
        throw;
      }
    });
    // Cases that ran beside the failing one are not counted, so that the report is repeatable.
    if (caught_) games_.resize(caught_at_ + 1);
    counter += games_.size();
    for (const std::uint64_t games : games_) coverage_.games += games;
    return std::move(caught_);
  }

 private:
  void work(const Budget& budget, int job, const std::function<Case(std::uint64_t)>& case_at) {
    while (!stopped_) {
      const std::uint64_t index = next_++;
      if (!budget.allows(index, clock_.seconds())) return;
      const Case test = case_at(index);
      Judgement judgement = judge_.judge(test.input, {.job = job});
      progress_.update(std::max(clock_.seconds() / budget.seconds,
                                static_cast<double>(index) / static_cast<double>(budget.cases)));

      const std::lock_guard lock(mutex_);
      games_.resize(std::max<std::size_t>(games_.size(), index + 1));
      games_[index] = games_in(problem_, test.input);
      coverage_.slowest_seconds = std::max(coverage_.slowest_seconds, judgement.run.cpu_seconds);
      if (judgement.verdict == Verdict::AC || (caught_ && caught_at_ < index)) continue;
      stopped_ = true;
      caught_at_ = index;
      caught_ = {test.name, std::move(judgement)};
    }
  }

  const Problem& problem_;
  const Judge& judge_;
  Coverage& coverage_;
  Stopwatch clock_;
  Progress progress_{"testing"};
  std::atomic<std::uint64_t> next_ = 0;
  std::atomic<bool> stopped_ = false;
  std::mutex mutex_;
  std::vector<std::uint64_t> games_;  // By case.
  std::optional<Catch> caught_;
  std::uint64_t caught_at_ = 0;
};

}  // namespace

std::optional<Catch> hunt(const Problem& problem, const Judge& judge, const HuntPlan& plan,
                          Coverage& coverage) {
  const Stopwatch clock;
  const Budget for_stored{plan.stored.size(), plan.generated.seconds / 2, kEssentialCases};
  std::optional<Catch> caught =
      Stage(problem, judge, coverage).run(for_stored, plan.jobs, coverage.stored, [&](auto index) {
        return plan.stored[index];
      });
  if (caught) return caught;

  Budget rest = plan.generated;
  rest.seconds -= std::min(clock.seconds(), for_stored.seconds);
  return Stage(problem, judge, coverage).run(rest, plan.jobs, coverage.generated, [&](auto index) {
    return Case{fmt::format("generated case {} of seed {}", index + 1, plan.seed),
                numbered_case(problem, plan.seed, index, plan.subtask, Packing::dense)};
  });
}

Judgement shrink_failure(const Problem& problem, const Judge& judge, const Judgement& failure) {
  // Each attempt that still times out costs its whole limit. So attempts get a small share of it,
  // which finds endless loops, and only the result is held to the real limit.
  const bool timed_out = failure.verdict == Verdict::TLE;
  const double share = timed_out ? std::min(1.0, 0.1 / judge.limits().seconds) : 1;
  const bool costly =
      timed_out || failure.verdict == Verdict::MLE || failure.verdict == Verdict::OLE;
  Judgement smallest = failure;
  const auto still_fails = [&](const std::string& input) {
    Judgement judgement = judge.judge(input, {.share = share});
    if (!judgement.same_way_as(failure)) return false;
    smallest = std::move(judgement);
    return true;
  };
  shrink(problem, failure.input, still_fails, costly ? 2 : 10);
  if (share == 1 || smallest.input == failure.input) return smallest;
  smallest = judge.judge(smallest.input);
  return smallest.same_way_as(failure) ? smallest : failure;
}

}  // namespace flipcheck
