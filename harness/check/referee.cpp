#include "harness/check/referee.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace flipcheck::check {
namespace {

/// An answer that comes this soon leaves room for a case that is somewhat larger.
constexpr double kAtOnceSeconds = 0.003;
/// The budget takes no notice of an answer that comes sooner than this.
constexpr double kLongWaitSeconds = 0.007;
/// Up to this, a measure may be the exponent of the function's time. Above it, it cannot be, so to
/// double it is safe.
constexpr double kLargestExponent = 64;

InputSize with_room_to_grow(InputSize size) {
  for (double& measure : size.of) measure *= measure > kLargestExponent ? 2 : 1;
  return size;
}

/// A function has no start-up, and a test has about a second, so these are less than a program's.
ReferenceTerms naive_terms(bool is_timed) {
  return {.large_case = 0.3,
          .long_shot = 0.1,
          .least = 0.02,
          .wasted_on_extremes = 0.3,
          .slow_share = is_timed ? std::optional(0.1) : std::nullopt};
}

}  // namespace

Referee::Referee(Caller& caller, const Terms& terms)
    : caller_(caller), terms_(terms), budget_(naive_terms(terms.is_timed)) {}

Trial Referee::judge(const Case& test) {
  const InputSize size = size_of_input(test.input);
  const double time_limit = terms_.time_limit.value_or(default_time_limit(test.input));
  Fate fate = Fate::reference_too_slow;
  if (const std::optional<double> allowance = budget_.allowance(test.origin, size)) {
    call_both(test, size, {allowance, time_limit});
    std::optional<Failure> failure = caller_.failure(test);
    if (caller_.outcome().step != Caller::Outcome::Step::naive) {
      budget_.answered(test.origin, size, caller_.outcome().naive_seconds);
      answered_.include(size);
      if (const auto crash = crashes_.answered(test.origin, size)) blame_naive(*crash);
      return {std::move(failure)};
    }
    fate = fate_without_answer(failure.value(), size, *allowance);
  }
  if (!terms_.calls_fast_alone) return {.fate = fate};
  if (test.input.size() <= Caller::kMostBytesHere) {
    caller_.call_here(test, {.fast = time_limit});
  } else {
    caller_.call_apart(test, {.fast = time_limit});
  }
  return {caller_.failure(test), fate};
}

void Referee::call_both(const Case& test, const InputSize& size, const CallLimits& limits) {
  const bool may_be_here = !terms_.distrusts_naive && test.input.size() <= Caller::kMostBytesHere;
  if (!may_be_here || !familiar_ || !size.is_within(*familiar_)) {
    caller_.call_apart(test, limits);
    if (!may_be_here || !caller_.outcome().passed()) return;
    // The first call may fill a table. It is made here too, so that all later ones find that done.
    const bool is_first = !familiar_;
    if (is_first) familiar_.emplace();
    if (caller_.outcome().naive_seconds < kAtOnceSeconds) {
      familiar_->include(with_room_to_grow(size));
    } else if (!is_first) {
      return;
    }
  }
  // A fuzzer learns nothing from a child, so even a case that has passed there runs here.
  caller_.call_here(test, limits);
  // The function was slow, or else the machine was busy. Only its CPU time can tell.
  const Caller::Outcome& outcome = caller_.outcome();
  if (outcome.passed() && outcome.naive_seconds > kLongWaitSeconds) {
    caller_.call_apart(test, limits);
  }
}

Fate Referee::fate_without_answer(const Failure& failure, const InputSize& size, double allowance) {
  if (failure.verdict == Verdict::TLE) {
    if (!budget_.gave_up(failure.test.origin, size, allowance)) blame_naive(failure);
    return Fate::reference_too_slow;
  }
  if (const auto crash = crashes_.crashed(failure, size)) blame_naive(*crash);
  return Fate::reference_crashed;
}

void Referee::require_crashes_explained() const {
  if (crashes_.is_undecided()) blame_naive(crashes_.example().value());
}

void Referee::blame_naive(const Failure& failure) const {
  const bool crashed = failure.verdict == Verdict::RE;
  const std::string errors =
      crashed ? caller_.call_apart(failure.test, {.naive = ReferenceTerms().most}, true) : "";
  throw Error(fmt::format("the naive function is at fault, so there is no verdict. On\n{}{} {}\n{}",
                          caller_.check.shown(failure.test.input), failure.culprit, failure.message,
                          errors));
}

}  // namespace flipcheck::check
