#include "harness/generator/reduce.hpp"

#include <map>

#include "harness/base/text.hpp"

#include "harness/stress/budgets.hpp"

namespace flipcheck::generator {
namespace {

/// Steps that take several runs for each draw would leave a longer record no time for other passes.
constexpr std::size_t kShortRecord = 150;

void take_steps(Replay& replay) {
  // A round may only simplify the draws, which the next one can then gain by.
  for (int idle_rounds = 0; idle_rounds < 2 && !replay.draws().empty();) {
    const std::size_t before = replay.text().size();
    delete_counted_items(replay);
    if (replay.draws().size() > kShortRecord) {
      if (replay.text().size() == before) return;
      continue;
    }
    delete_turns(replay);
    lower_values(replay);
    delete_unused_indices(replay);
    idle_rounds = replay.text().size() < before ? 0 : idle_rounds + 1;
  }
}

/// Returns draws with about the same sizes, or less, and other values. Most are small, as only
/// short text can win.
Draws mutated(const Replay& replay, Choices& choices) {
  enum Change { keep, small, some_small, any };
  const int cap = choices.between(2, 9);
  std::map<std::uint64_t, int> changes;
  Draws draws = replay.draws();
  for (Draw& draw : draws) {
    if (replay.count_sites.contains(draw.site)) {
      if (draw.value > 0 && choices.one_in(2)) --draw.value;
      continue;
    }
    const int change = changes.try_emplace(draw.site, choices.between(keep, any)).first->second;
    if (change == keep || (change == some_small && !choices.one_in(3))) continue;
    const std::uint64_t most =
        change == any ? draw.most : std::min<std::uint64_t>(draw.most, cap - 1);
    draw.value = most + 1 == 0 ? choices.bits() : choices.bits() % (most + 1);
  }
  return draws;
}

}  // namespace

Rerun Reducer::try_fresh_case(Replay& replay) {
  const std::uint64_t seed = choices_.bits();
  if (traits_.size_sites.empty()) return replay.offer(DrawPlan{.seed = seed});
  return replay.offer(traits_.small_case(seed, choices_.between(2, 10)));
}

/// The steps change one thing at a time, and a smaller failure may differ in many.
void Reducer::explore(Replay& replay) {
  // Near the smallest input of all, few shorter ones are left to see.
  constexpr int kBarrenTries = 40;
  const double last_second = replay.generator_seconds() + kBudgets.exploring.seconds;
  for (int barren = 0; explored_ < explorations_ && barren < kBarrenTries; ++explored_) {
    if (replay.generator_seconds() > last_second) break;
    const std::size_t before = replay.text().size();
    const bool mutates =
        explored_ % 3 != 0 && !replay.draws().empty() && replay.draws().size() <= kShortRecord;
    const auto made =
        (mutates ? replay.offer(mutated(replay, choices_)) : try_fresh_case(replay)).made;
    const bool shorter = made && made->text.size() < before;
    barren = shorter && seen_.insert(hash_of(made->text)).second ? 0 : barren + 1;
    if (replay.text().size() == before) continue;
    take_steps(replay);
    if (traits_.can_replay()) explored_ /= 2;
  }
  explored_ = explorations_;
}

void Reducer::run(const Case& start, const Attempt& attempt, const Admits& admits) {
  if (!start.draws.empty() && start.draws == finished_plan_) return;
  Replay replay(runner_, attempt, start, traits_.can_replay(), admits);
  for (const SizeSite& size : traits_.size_sites) replay.count_sites.insert(size.site);
  take_steps(replay);
  explore(replay);
  finished_plan_ = replay.encoded();
}

}  // namespace flipcheck::generator
