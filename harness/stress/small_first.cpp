#include "harness/stress/small_first.hpp"

#include "harness/stress/budgets.hpp"

namespace flipcheck {

std::optional<Failure> search_quick_cases(const Cases& cases, ConfirmingJudge& judge,
                                          const Failure& large, const Plan& plan,
                                          Evidence& evidence) {
  // A slow solution is like a naive reference: it can be asked only what it can afford.
  ReferenceBudget budget({.most = large.run.cpu_seconds / 2 + kBudgets.shrinking_timeout_seconds,
                          .large_case = kBudgets.shrinking_timeout_seconds,
                          .long_shot = kBudgets.shrinking_timeout_seconds,
                          .slow_share = kBudgets.reference.slow_share});
  const InputSize too_large = size_of_input(large.test.input);
  const bool is_timeout = large.verdict == Verdict::TLE;
  std::atomic<double> lost_seconds = 0;
  struct TooMuchLost {};
  const Judge quick_only = [&](const Case& test, const Request& request) -> Trial {
    ProgramJudge::Conditions conditions = ProgramJudge::conditions_for(request);
    const InputSize size = size_of_input(test.input);
    if (request.purpose == Purpose::search) {
      if (lost_seconds > kBudgets.small_first_seconds) throw TooMuchLost();
      const bool is_hopeless =
          is_timeout ? too_large.is_within(size) : test.input.size() > kBudgets.readable_bytes;
      if (!is_hopeless) conditions.seconds = budget.allowance(test.origin, size);
      if (!conditions.seconds) return {.fate = Fate::too_large};
    }
    Trial trial = judge.judge(test, request, conditions);
    if (!trial.failure || trial.failure->verdict != Verdict::TLE) {
      budget.answered(test.origin, size, trial.cpu_seconds);
      return trial;
    }
    const double lost = conditions.seconds.value_or(trial.cpu_seconds);
    lost_seconds += lost;
    budget.gave_up(test.origin, size, lost);
    return {.fate = Fate::unfinished};
  };
  Cases small = cases;
  small.extremes = nullptr;
  try {
    return search(small, quick_only, plan, evidence);
  } catch (const TooMuchLost&) {
    return std::nullopt;
  }
}

}  // namespace flipcheck
