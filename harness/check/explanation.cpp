#include "harness/check/explanation.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"
#include "harness/base/input_file.hpp"
#include "harness/engine/reference_budget.hpp"
#include "harness/engine/shrink.hpp"

namespace flipcheck::check {
namespace {

/// Each candidate that still hangs costs its whole limit, so shrinking gives it only this much. The
/// smallest is then held to the real limit.
double shortened_limit(const std::string& input) {
  return 0.02 + static_cast<double>(input.size()) / kMebibyte;
}

/// Only a wrong result needs the naive function. Without it, a crash cannot be its doing.
CallLimits limits_for(const Failure& like, const Case& test, Purpose purpose,
                      std::optional<double> time_limit) {
  const ReferenceTerms terms;
  const double limit = time_limit.value_or(default_time_limit(test.input));
  const bool shrinks = purpose == Purpose::shrink;
  if (like.verdict == Verdict::TLE && shrinks) return {.fast = shortened_limit(test.input)};
  const double fast = shrinks ? std::min(limit, terms.large_case) : limit;
  if (like.verdict != Verdict::WA) return {.fast = fast};
  return {shrinks ? terms.long_shot : terms.most, fast};
}

/// Returns the hash of the naive function's result, if it gives one in a fresh process.
std::optional<std::uint64_t> ask_naive(Caller& caller, Case& test, double seconds) {
  caller.call_apart(test, {.naive = seconds});
  const Caller::Outcome& outcome = caller.outcome();
  if (outcome.step != Caller::Outcome::Step::done) return std::nullopt;
  test.answer = outcome.expected();
  return outcome.differ ? std::nullopt : std::optional(outcome.expected_hash);
}

}  // namespace

std::string describe(const Check& check, const Failure& failure) {
  std::string text = fmt::format("On\n{}{} {}\n", check.shown(failure.test.input), failure.culprit,
                                 failure.message);
  if (failure.test.answer) {
    text += fmt::format("{} returns {}\n", check.name_of(Side::naive), *failure.test.answer);
  }
  return text;
}

Explanation explain(Caller& caller, const Failure& seen, std::optional<double> time_limit) {
  const Check& check = caller.check;
  const std::string& naive = check.name_of(Side::naive);
  const bool was_after = caller.outcome().step == Caller::Outcome::Step::after;
  // It is that of the naive result in the latest run that counts as evidence.
  std::uint64_t expected_hash = caller.outcome().expected_hash;
  const Judge judge = [&](const Case& test, const Request& request) {
    caller.call_apart(test, limits_for(seen, test, request.purpose, time_limit));
    Trial trial{caller.failure(test)};
    if (!trial.failure || !trial.failure->same_way_as(seen)) return Trial{};
    if (request.purpose == Purpose::confirm) expected_hash = caller.outcome().expected_hash;
    return trial;
  };

  Failure failure = shrink(check.domain.shrinking, judge, seen).failure;
  const bool recurs = failure.test.origin.shrunk || judge(seen.test, {}).failure;
  std::string notes;
  if (failure.verdict == Verdict::WA) {
    Case alone = failure.test;
    if (ask_naive(caller, alone, ReferenceTerms().most) != expected_hash) {
      throw Error(
          fmt::format("{} does not repeat its result, so there is no verdict. On\n{}it "
                      "returned {} once, and something else when called again",
                      naive, check.shown(alone.input), failure.test.answer.value()));
    }
    if (!recurs) {
      notes = "It passed on that input alone, so it keeps state between calls or is random.\n";
    }
  } else if (recurs) {
    ask_naive(caller, failure.test, ReferenceTerms().long_shot);
    if (failure.verdict == Verdict::RE) {
      notes = caller.call_apart(failure.test,
                                limits_for(seen, failure.test, Purpose::confirm, time_limit), true);
    } else {
      notes = "If it is only slow, allow more with --time-limit.\n";
    }
  } else {
    throw Error(fmt::format(
        "on\n{}{} {}, but {} alone returns on that input. {} of the functions keeps state or "
        "damages memory: build with -fsanitize=address,undefined",
        check.shown(seen.test.input), was_after ? "the comparison of the results" : seen.culprit,
        seen.message, seen.culprit, was_after ? "The comparison is at fault, or else one" : "One"));
  }
  return {failure.test.input, describe(check, failure) + notes};
}

}  // namespace flipcheck::check
