#include "harness/generator/replay.hpp"

#include "harness/base/text.hpp"

namespace flipcheck::generator {

Replay::Replay(const GeneratorRunner& runner, const Attempt& attempt, const Case& start,
               bool can_replay, const Admits& admits)
    : runner_(runner),
      attempt_(attempt),
      admits_(admits),
      recorded_(can_replay ? 2'000'000 : 0),
      encoded_(start.draws),
      best_(std::make_shared<const Generated>(Generated{start.input})) {
  std::optional<DrawPlan> plan = DrawPlan::decode(start.draws);
  if (!plan || !can_replay) return;
  // A case is first made with no record, which is faster.
  plan->recorded = recorded_;
  seed_ = plan->seed;
  if (auto made = made_by(*plan)) best_ = std::move(made);
}

std::shared_ptr<const Generated> Replay::made_by(const DrawPlan& plan) {
  const std::uint64_t key = hash_of(plan.encoded());
  if (const auto known = remembered_.find(key); known != remembered_.end()) return known->second;
  std::optional<Generated> run = runner_.try_run(plan);
  if (!run) return remembered_[key] = nullptr;
  generator_seconds_ += run->cpu_seconds;
  auto made = std::make_shared<const Generated>(*std::move(run));
  if (made->draws.size() + made->text.size() < 1'000) remembered_[key] = made;
  return made;
}

Rerun Replay::offer(DrawPlan plan) {
  attempt_.check_deadline();
  plan.recorded = recorded_;
  const std::shared_ptr<const Generated> made = made_by(plan);
  if (!made) return {};
  const bool same = made->text == text();
  if (!same) {
    const bool admitted = plan.replayed.empty() || !admits_ || admits_(made->text);
    if (!admitted || !attempt_.offer({.input = made->text, .draws = plan.encoded()})) {
      return {Rerun::Outcome::rejected, made};
    }
    encoded_ = plan.encoded();
  }
  seed_ = plan.seed;
  best_ = made;
  return {same ? Rerun::Outcome::same_text : Rerun::Outcome::accepted, made};
}

Rerun Replay::offer(Draws draws) {
  if (draws.empty()) return {};
  // Past this, it is redrawing in search of something that the changed draws have ruled out.
  const std::uint64_t budget = 2 * draws.size() + 200;
  return offer(DrawPlan{.seed = seed_, .replayed = std::move(draws), .budget = budget});
}

Rerun Replay::offer_with(std::size_t at, std::uint64_t value) {
  if (at >= draws().size()) return {};
  Draws changed = draws();
  changed[at].value = value;
  return offer(std::move(changed));
}

}  // namespace flipcheck::generator
