// Decides how much CPU time a naive reference gets for each case, from what it has cost so far.
//
// Suppose that it takes 2^n steps. It answers n = 1 to 15 at once, so those set the "quick" size.
// It then gives up on n = 40, which is beyond that size in its items but not in its numbers. So the
// items are to blame, and later cases with as many items are not put to it, whatever their numbers.
// A wrong guess here only leaves a case without an answer, and that case is counted as such.
#pragma once

#include <array>
#include <limits>
#include <mutex>
#include <optional>
#include <vector>

#include "harness/base/work_clock.hpp"
#include "harness/engine/case.hpp"
#include "harness/engine/input_size.hpp"

namespace flipcheck {

/// Seconds of CPU time. All but `most` come on top of what the reference needs to start.
struct ReferenceTerms {
  /// For a stored case, a confirmation, or a case too small for its size to matter.
  double most = 4;
  /// For a large case, where the run is not against the clock or the case is an extreme.
  double large_case = 1;
  /// For an extreme that is not likely to be answered.
  double long_shot = 0.3;
  /// The least that is worth asking for.
  double least = 0.03;
  /// Once extremes that got no answer have cost this much, the others get `least`.
  double wasted_on_extremes = 2;
  /// A timed run spends this share of its work on slow answers, so that most goes on small cases.
  /// Without it, every case gets `large_case`, and the order of the answers alone decides the rest.
  std::optional<double> slow_share{};
};

/// Any thread may call it.
class ReferenceBudget {
 public:
  explicit ReferenceBudget(const ReferenceTerms& terms) : terms_(terms) {}

  /// Returns nothing for a case that is not worth asking about.
  std::optional<double> allowance(const Origin& origin, const InputSize& size);

  void answered(const Origin& origin, const InputSize& size, double seconds);
  /// Returns false if its size is no excuse: the case is tiny, and larger ones were answered at
  /// once. The reference then has an endless loop.
  bool gave_up(const Origin& origin, const InputSize& size, double seconds);

 private:
  struct SlowCase {
    InputSize size;
    double seconds;
    bool answered;
  };

  /// What is known of one family of cases.
  struct Costs {
    /// The most of each measure among the cases that were answered at once.
    InputSize quick;
    std::vector<SlowCase> slow;
    std::uint64_t skipped = 0;

    [[nodiscard]] bool is_as_hard(const InputSize& size, const SlowCase& known) const;
  };

  Costs& costs_of(const Origin& origin);
  [[nodiscard]] double allowance_of_extreme(const InputSize& size) const;
  [[nodiscard]] bool is_trivial(const InputSize& size) const;
  void remember(const Origin& origin, const SlowCase& slow);

  const ReferenceTerms terms_;
  const WorkClock clock_;
  std::mutex mutex_;
  Costs single_;
  Costs packed_;
  std::vector<InputSize> failed_extremes_;
  /// Its quickest answer.
  double start_up_ = std::numeric_limits<double>::infinity();
  double slowest_ = 0;
  double spent_on_slow_ = 0;
  double wasted_on_extremes_ = 0;
  int answers_ = 0;
};

}  // namespace flipcheck
