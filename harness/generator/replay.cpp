#include "harness/generator/replay.hpp"

#include "harness/base/text.hpp"

namespace flipcheck::generation {

Replay::Replay(const GeneratorRunner& runner, const Attempt& attempt, const Case& start,
               bool can_steer)
    : runner_(runner),
      attempt_(attempt),
      recorded_(can_steer ? 2'000'000 : 0),
      encoded_(start.draws),
      best_(std::make_shared<const Generated>(Generated{start.input})) {
  std::optional<Recipe> recipe = Recipe::decode(start.draws);
  if (!recipe || !can_steer) return;
  // A case is first made with no record, which is faster.
  recipe->recorded = recorded_;
  seed_ = recipe->seed;
  if (auto made = made_by(*recipe)) best_ = std::move(made);
}

std::shared_ptr<const Generated> Replay::made_by(const Recipe& recipe) {
  const std::uint64_t key = hash_of(recipe.encoded());
  if (const auto known = remembered_.find(key); known != remembered_.end()) return known->second;
  std::optional<Generated> run = runner_.try_run(recipe);
  if (!run) return remembered_[key] = nullptr;
  generator_seconds_ += run->cpu_seconds;
  auto made = std::make_shared<const Generated>(*std::move(run));
  if (made->draws.size() + made->text.size() < 1'000) remembered_[key] = made;
  return made;
}

Rerun Replay::offer(Recipe recipe) {
  recipe.recorded = recorded_;
  const std::shared_ptr<const Generated> made = made_by(recipe);
  // With nothing new to offer, the shrinker must still get its chance to end the pass.
  if (!made || made->text == text()) {
    attempt_.offer({.input = text(), .draws = encoded_});
    if (!made) return {};
  } else if (!attempt_.offer({.input = made->text, .draws = recipe.encoded()})) {
    return {Rerun::Outcome::rejected, made};
  }
  const bool same = made->text == text();
  if (!same) encoded_ = recipe.encoded();
  seed_ = recipe.seed;
  best_ = made;
  return {same ? Rerun::Outcome::same_text : Rerun::Outcome::accepted, made};
}

Rerun Replay::offer(Draws draws) {
  if (draws.empty()) return {};
  // Past this, it is redrawing in search of something that the changed draws have ruled out.
  const std::uint64_t budget = 2 * draws.size() + 200;
  return offer(Recipe{.seed = seed_, .replayed = std::move(draws), .budget = budget});
}

Rerun Replay::offer_with(std::size_t at, std::uint64_t value) {
  if (at >= draws().size()) return {};
  Draws changed = draws();
  changed[at].value = value;
  return offer(std::move(changed));
}

}  // namespace flipcheck::generation
