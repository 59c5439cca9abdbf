#include "harness/check/isolated_search.hpp"

#include <fmt/format.h>

#include "harness/base/isolation.hpp"
#include "harness/base/text.hpp"
#include "harness/check/referee.hpp"
#include "harness/engine/search.hpp"

namespace flipcheck::check {
namespace {

/// A timed search goes on until it has compared this many cases, or has used this much CPU time.
constexpr Quota kQuota{.cases = 1000, .seconds = 10};
/// With fewer it is no pass, unless the spec has no more.
constexpr std::uint64_t kLeastCompared = 100;

/// What the child leaves for its parent. Its output is the summary, the input or the error.
struct SharedState {
  enum class End { died, passed, failed, no_verdict };

  End end = End::died;
  Evidence evidence{};
  Origin origin{};
};

Plan plan_of(const Options& options) {
  if (options.given) return {.generated = {.cases = 0}};
  if (options.cases) return {.seed = options.seed, .generated = {.cases = *options.cases}};
  return {.seed = options.seed, .generated = {.seconds = options.seconds}, .quota = kQuota};
}

void require_enough(const Check& check, const Options& options, const Evidence& evidence) {
  const bool has_all = evidence.whole || (evidence.ran_dry && evidence.limits_only() == 0);
  const bool is_enough = options.given   ? evidence.limits_only() == 0
                         : options.cases ? evidence.generated() > 0
                                         : has_all || evidence.generated() >= kLeastCompared;
  if (is_enough) return;
  std::string slow = check.name_of(Side::naive);
  if (evidence.limits_only() == 0) slow += " or " + check.name_of(Side::fast);
  throw Error(fmt::format("only {} of {} could be compared, as {} is too slow. {}",
                          grouped(evidence.compared()), counted(evidence.total(), "case"), slow,
                          options.given ? "Leave out the largest files"
                                        : "Narrow the spec, or accept fewer with --cases"));
}

std::string summary_of(const Check& check, const Evidence& evidence, const Referee& referee) {
  const std::string& fast = check.name_of(Side::fast);
  const std::string& naive = check.name_of(Side::naive);
  const auto items = static_cast<std::uint64_t>(referee.largest_answered().of[InputSize::items]);
  std::string text = fmt::format("{} agrees with {} on {} of up to {}.\n", fast, naive,
                                 counted(evidence.compared(), "input"), counted(items, "item"));
  const Enumeration& enumeration = check.domain.cases.enumeration;
  if (evidence.whole) {
    text += "The spec has no other inputs.\n";
  } else if (evidence.enumerated > 0) {
    const std::string claim = enumeration.covered_by(evidence.enumerated).claim;
    if (!claim.empty()) text += "They include " + claim + ".\n";
  }
  if (const std::uint64_t count = evidence[Fate::reference_too_slow]) {
    text += fmt::format("{} was too slow for {}, on which {} only had to return.\n", naive,
                        counted(count, "larger input"), fast);
  }
  if (const std::optional<Failure> crash = referee.forgiven_crash()) {
    text += fmt::format("{} {} on {}, on which {} only had to return.\n", naive, crash->message,
                        counted(evidence[Fate::reference_crashed], "larger input"), fast);
  }
  if (const std::uint64_t unused = evidence[Fate::repeated] + evidence[Fate::invalid]) {
    text += fmt::format("Repeated or invalid cases, which did not run: {}.\n", grouped(unused));
  }
  return text;
}

std::string search_here(Caller& caller, const Options& options, const Cases& cases,
                        bool distrusts_naive, SharedState& shared) try {
  silence_standard_streams();
  Referee referee(caller, {.time_limit = options.time_limit,
                           .is_timed = !options.cases,
                           .distrusts_naive = distrusts_naive});
  // The parent confirms a failure, as only it has a fresh state to fork.
  const Judge judge = [&](const Case& test, const Request& request) {
    return request.like != nullptr ? Trial{*request.like} : referee.judge(test);
  };
  if (std::optional<Failure> failure = search(cases, judge, plan_of(options), shared.evidence)) {
    shared.origin = failure->test.origin;
    shared.end = SharedState::End::failed;
    return std::move(failure->test.input);
  }
  referee.require_crashes_explained();
  require_enough(caller.check, options, shared.evidence);
  std::string summary = summary_of(caller.check, shared.evidence, referee);
  shared.end = SharedState::End::passed;
  return summary;
} catch (const Error& error) {
  shared.end = SharedState::End::no_verdict;
  return error.what();
}

/// A search that the naive function has killed may start again only if that input alone does it.
void require_death_to_recur(Caller& caller, const Failure& death) {
  if (death.verdict == Verdict::TLE) return;
  caller.call_apart(death.test, {.naive = ReferenceTerms().most});
  if (!caller.outcome().passed()) return;
  throw Error(fmt::format(
      "after many calls of both functions, on\n{}{} {}, though not on that input alone. One of the "
      "two keeps state or damages memory: build with -fsanitize=address,undefined",
      caller.check.shown(death.test.input), death.culprit, death.message));
}

}  // namespace

SearchResult search_isolated(Caller& caller, const Options& options, std::vector<Case> stored) {
  Cases cases = caller.check.domain.cases;
  cases.stored = Suite::of(std::move(stored));
  // If the naive function takes the search down with it, its size may yet excuse that. The search
  // then starts again, with each call of that function in a child of its own.
  for (const bool distrusts_naive : {false, true}) {
    const auto shared = shared_with_children<SharedState>();
    const Run run =
        run_isolated([&] { return search_here(caller, options, cases, distrusts_naive, *shared); });
    switch (shared->end) {
      case SharedState::End::passed: return {.evidence = shared->evidence, .summary = run.output};
      case SharedState::End::no_verdict: throw Error(run.output);
      case SharedState::End::failed:
        return {shared->evidence, caller.failure({.input = run.output, .origin = shared->origin})};
      case SharedState::End::died: break;
    }
    const Caller::Outcome& outcome = caller.outcome();
    if (shared->evidence.total() == 0 && outcome.input().empty()) break;
    caller.note_death(run);
    const Failure death =
        caller.failure({.input = outcome.input(), .origin = outcome.origin}).value();
    ++shared->evidence[Fate::compared];
    if (outcome.step != Caller::Outcome::Step::naive) return {shared->evidence, death};
    require_death_to_recur(caller, death);
  }
  throw Error("the search itself has died, perhaps for want of memory");
}

}  // namespace flipcheck::check
