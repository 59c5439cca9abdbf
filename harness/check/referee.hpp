// Judges case after case in this process, and keeps the naive function to those that it can afford.
#pragma once

#include <optional>
#include <string>

#include "harness/check/caller.hpp"
#include "harness/engine/judge.hpp"
#include "harness/engine/reference_budget.hpp"
#include "harness/engine/reference_crashes.hpp"

namespace flipcheck::check {

/// A case that is larger than any that the naive function has answered at once goes to a child
/// process first, as the function may crash on it or never return. Most cases need no child.
class Referee {
 public:
  struct Terms {
    std::optional<double> time_limit{};
    /// Whether the run ends by the clock, and so should not spend all its time on slow answers.
    bool is_timed = true;
    /// Whether the fast function is still called where the naive one gives no answer.
    bool calls_fast_alone = true;
    /// Whether every call of the naive function is in a child process.
    bool distrusts_naive = false;
  };

  Referee(Caller& caller, const Terms& terms);

  /// A failure is the fast function's. Throws Error if the naive one is at fault.
  Trial judge(const Case& test);

  /// Throws Error if the naive function has crashed, and too little shows that size was the cause.
  void require_crashes_explained() const;
  /// How it crashed on the smallest case that was too large for it, if there was one.
  [[nodiscard]] std::optional<Failure> forgiven_crash() const { return crashes_.example(); }
  [[nodiscard]] const InputSize& largest_answered() const { return answered_; }

 private:
  void call_both(const Case& test, const InputSize& size, const CallLimits& limits);
  Fate fate_without_answer(const Failure& failure, const InputSize& size, double allowance);
  [[noreturn]] void blame_naive(const Failure& failure) const;

  Caller& caller_;
  Terms terms_;
  ReferenceBudget budget_;
  ReferenceCrashes crashes_;
  InputSize answered_;
  /// Cases up to this size need no child. It is empty until the first answer.
  std::optional<InputSize> familiar_;
};

}  // namespace flipcheck::check
