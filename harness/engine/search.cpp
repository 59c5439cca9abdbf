#include "harness/engine/search.hpp"

#include <algorithm>
#include <cmath>

#include "harness/engine/stage.hpp"

namespace flipcheck {
namespace {

using Kind = Origin::Kind;

/// Enumerated and generated cases take turns, in rounds that double from this size, since each
/// finds bugs that the other misses.
constexpr std::uint64_t kFirstRound = 32;

std::optional<Failure> search_stored(SearchState& state) {
  const Plan& plan = state.plan;
  if (plan.first) {
    Stage first(state, Kind::given, [&](std::uint64_t /*index*/) { return plan.first; });
    if (auto failure = first.run({.cases = 1})) return failure;
  }
  Budget budget = plan.stored;
  budget.cases = std::min(budget.cases, state.cases.stored.size);
  Stage stored(state, Kind::stored, state.cases.stored.at);
  if (auto failure = stored.run(budget)) return failure;
  state.evidence[Fate::out_of_time] += budget.cases - stored.reached();
  return std::nullopt;
}

/// Returns early if the enumeration has covered every input.
std::optional<Failure> search_generated(SearchState& state, Budget budget) {
  const Cases& cases = state.cases;
  Evidence& evidence = state.evidence;
  const SearchClock clock(state.plan);
  Stage generated(state, Kind::generated,
                  [&](std::uint64_t index) { return cases.generate(state.plan.seed, index); });
  Stage enumerated(state, Kind::enumerated, cases.enumeration.at);
  const auto seconds_left = [&] { return budget.seconds - clock.seconds(); };
  double enumerating = 0;
  bool goes_on = static_cast<bool>(cases.enumeration.at);
  for (std::uint64_t round = kFirstRound; goes_on; round *= 2) {
    const std::uint64_t until = std::min(round, budget.cases / 2);
    const double half = budget.seconds / 2;
    if (cases.generate) {
      if (auto failure = generated.run({until, half + enumerating - clock.seconds()})) {
        return failure;
      }
    }
    const SearchClock turn(state.plan);
    if (auto failure = enumerated.run({until, half - enumerating})) return failure;
    enumerating += turn.seconds();
    goes_on = enumerated.reached() == round;
  }
  if (cases.enumeration.at) {
    evidence.enumerated = enumerated.settled();
    evidence.whole = cases.enumeration.covered_by(evidence.enumerated).whole;
    evidence.drawn = generated.reached();
    if (evidence.whole) return std::nullopt;
  }
  if (!cases.generate) return std::nullopt;
  if (auto failure =
          generated.run({budget.cases - enumerated.reached(), seconds_left()}, state.plan.quota)) {
    return failure;
  }
  evidence.drawn = generated.reached();
  evidence.distinct_generated = generated.distinct();
  evidence.ran_dry = generated.is_dry();
  return std::nullopt;
}

}  // namespace

std::optional<Failure> search(const Cases& cases, const Judge& judge, const Plan& plan,
                              Evidence& evidence) {
  SearchState state{cases, judge, plan, evidence};
  const SearchClock clock(state.plan);
  if (auto failure = search_stored(state)) return failure;
  if (plan.generated.cases == 0) return std::nullopt;

  Budget budget = plan.generated;
  budget.seconds = std::max(budget.seconds - clock.seconds(), budget.seconds / 2);
  if (auto failure = search_generated(state, budget)) return failure;
  if (evidence.whole || !cases.extremes) return std::nullopt;

  const Suite extremes = cases.extremes(plan.seed);
  const std::uint64_t invalid = evidence[Fate::invalid];
  auto failure = Stage(state, Kind::extreme, extremes.at).run({.cases = extremes.size});
  evidence.extremes = extremes.size;
  evidence.refused_extremes = evidence[Fate::invalid] - invalid;
  return failure;
}

}  // namespace flipcheck
