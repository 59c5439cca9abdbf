#include "harness/engine/reference_budget.hpp"

#include <algorithm>
#include <bit>

namespace flipcheck {
namespace {

using Kind = Origin::Kind;

/// An answer is slow if it takes this long beyond twice the start-up, which varies as much.
constexpr double kSlowSeconds = 0.008;
/// A timed run may begin with this much on slow answers, before it has earned a share.
constexpr double kFirstSlowSeconds = 0.4;
/// Until there are this many answers, to get them matters more than to be thrifty.
constexpr int kFewAnswers = 100;
constexpr double kShareForFewAnswers = 0.8;

}  // namespace

/// Only the measures in which the slow case is beyond all quick ones are to blame. If there is no
/// such measure, it takes a case that is as large in every one.
bool ReferenceBudget::Costs::is_as_hard(const InputSize& size, const SlowCase& known) const {
  if (known.size.is_within(quick)) return known.size.is_within(size);
  for (int measure = 0; measure < InputSize::kMeasures; ++measure) {
    const double blamed = known.size.of[measure];
    if (blamed > quick.of[measure] && size.of[measure] < blamed) return false;
  }
  return true;
}

ReferenceBudget::Costs& ReferenceBudget::costs_of(const Origin& origin) {
  return origin.kind == Kind::packed ? packed_ : single_;
}

bool ReferenceBudget::is_trivial(const InputSize& size) const {
  return size.of[InputSize::items] <= 6 && size.of[InputSize::largest_number] <= 5 &&
         size.is_within(single_.quick);
}

double ReferenceBudget::allowance_of_extreme(const InputSize& size) const {
  const auto is_no_larger = [&](const InputSize& failed) { return failed.is_within(size); };
  if (wasted_on_extremes_ > terms_.wasted_on_extremes ||
      std::any_of(failed_extremes_.begin(), failed_extremes_.end(), is_no_larger)) {
    return terms_.least;
  }
  // Even if its time grows only in step with the items, this would need too long.
  const auto rules_it_out = [&](const SlowCase& known) {
    return single_.is_as_hard(size, known) &&
           known.seconds * size.of[InputSize::items] >
               4 * terms_.large_case * known.size.of[InputSize::items];
  };
  const bool unlikely = !failed_extremes_.empty() ||
                        std::any_of(single_.slow.begin(), single_.slow.end(), rules_it_out);
  return unlikely ? std::max(terms_.long_shot, 2 * slowest_) : terms_.large_case + slowest_;
}

std::optional<double> ReferenceBudget::allowance(const Origin& origin, const InputSize& size) {
  const std::lock_guard lock(mutex_);
  // A few answers come first, as only they show what is start-up and what is growth.
  const bool is_unknown = answers_ == 0 || (answers_ < 3 && single_.slow.empty());
  if (origin.kind <= Kind::stored && !origin.shrunk) return terms_.most;
  const auto beyond_start_up = [&](double seconds) {
    return std::min(terms_.most, 2 * start_up_ + seconds);
  };
  if (origin.shrunk) return beyond_start_up(terms_.long_shot + 2 * slowest_);
  if (origin.kind == Kind::extreme) return beyond_start_up(allowance_of_extreme(size));

  Costs& costs = costs_of(origin);
  double granted = terms_.large_case;
  double affordable = std::numeric_limits<double>::infinity();
  if (terms_.slow_share && !costs.slow.empty()) {
    const double share = answers_ < kFewAnswers ? kShareForFewAnswers : *terms_.slow_share;
    affordable = kFirstSlowSeconds + share * clock_.seconds() - spent_on_slow_;
    granted = std::max(affordable / 4, terms_.least);
  } else if (terms_.slow_share) {
    granted = terms_.long_shot;
  }
  for (const SlowCase& known : costs.slow) {
    const bool too_dear = known.answered ? known.seconds > affordable : 2 * known.seconds > granted;
    if (!too_dear || !costs.is_as_hard(size, known)) continue;
    // That case may have been slow for another reason than its size, so ever fewer are still tried.
    if (!std::has_single_bit(++costs.skipped)) return std::nullopt;
    return beyond_start_up(terms_.least);
  }
  return is_unknown || is_trivial(size) ? terms_.most : beyond_start_up(granted);
}

void ReferenceBudget::answered(const Origin& origin, const InputSize& size, double seconds) {
  const std::lock_guard lock(mutex_);
  ++answers_;
  start_up_ = std::min(start_up_, seconds);
  slowest_ = std::max(slowest_, seconds - start_up_);
  if (origin.shrunk) return;
  if (seconds > 2 * start_up_ + kSlowSeconds) {
    return remember(origin, {size, seconds - start_up_, /*answered=*/true});
  }
  // Extremes are often quick for being regular, so they say nothing of other cases of their size.
  if (origin.kind == Kind::extreme) return;
  Costs& costs = costs_of(origin);
  costs.quick.include(size);
  const auto is_refuted = [&](const SlowCase& known) { return known.size.is_within(size); };
  if (std::erase_if(costs.slow, is_refuted) > 0) costs.skipped /= 2;
}

bool ReferenceBudget::gave_up(const Origin& origin, const InputSize& size, double seconds) {
  const std::lock_guard lock(mutex_);
  if (origin.shrunk) return true;
  if (origin.kind == Kind::extreme) {
    failed_extremes_.push_back(size);
    wasted_on_extremes_ += seconds;
  }
  remember(origin, {size, seconds, /*answered=*/false});
  return origin.kind <= Kind::stored || !is_trivial(size);
}

void ReferenceBudget::remember(const Origin& origin, const SlowCase& slow) {
  if (origin.kind == Kind::extreme) return;
  if (origin.kind > Kind::stored) spent_on_slow_ += slow.seconds;
  // Each is looked at for every case, so those that say no more than this one go.
  std::vector<SlowCase>& known = costs_of(origin).slow;
  std::erase_if(known, [&](const SlowCase& other) {
    return slow.size.is_within(other.size) && slow.seconds >= other.seconds &&
           slow.answered <= other.answered;
  });
  constexpr std::size_t kMostKept = 200;
  if (known.size() == kMostKept) known.erase(known.begin());
  known.push_back(slow);
}

}  // namespace flipcheck
