#include "harness/spec/generate/sampler.hpp"

#include <algorithm>

namespace flipcheck::spec {

Sampler::Sampler(const Spec& spec, const Lookahead& lookahead, Choices& choices,
                 const CasePlan& plan)
    : slots(spec.widest),
      spec_(spec),
      lookahead_(lookahead),
      choices_(choices),
      plan_(plan),
      distributions_(spec.fields.size()) {
  slots[kByteBudgetSlot] = only(plan.byte_budget);
  start_another_test();
}

void Sampler::start_another_test() {
  if (!plan_.pattern) {
    window_ = any_window(choices_, plan_.size);
    whole_reals_ = choices_.one_in(3);
  }
  relations_.emplace(spec_, choices_, plan_);
  draw_distributions(0, static_cast<int>(distributions_.size()));
}

Distribution Sampler::any_distribution(const Field& field) {
  if (field.kind == Field::Kind::tally) return {};
  Pattern pattern = plan_.pattern ? *plan_.pattern : any_pattern(choices_);
  if (plan_.pattern && plan_.full && field.is_bound && !field.bounded_by) {
    pattern = Pattern::highest;
  }
  if (plan_.wide && field.opens_range) pattern = Pattern::lowest;
  const bool is_choice = field.kind == Field::Kind::choice;
  if (plan_.related && choices_.below(8) < (is_choice ? 5 : 1)) pattern = Pattern::phases;
  if (pattern == Pattern::growing_runs && !is_choice) pattern = Pattern::uniform;
  // Only one kind of query would seldom show anything.
  const bool one_kind =
      pattern == Pattern::lowest || pattern == Pattern::highest || pattern == Pattern::equal;
  if (is_choice && one_kind) pattern = Pattern::uniform;
  if (plan_.pattern || is_choice) return {choices_, pattern, {}};
  const bool is_index = field.bounded_by && field.kind == Field::Kind::number;
  if (!choices_.one_in(4)) return {choices_, pattern, is_index ? Window() : window_};
  const Window own = any_window(choices_, plan_.size);
  return {choices_, pattern, own};
}

void Sampler::draw_distributions(int first_slot, int end_slot) {
  for (int slot = first_slot; slot < end_slot; ++slot) {
    distributions_[slot] = any_distribution(spec_.fields[slot]);
  }
}

void Sampler::loosen(int first_slot, int end_slot) {
  const auto widen = [](Int& limit) { limit = std::min(kInfinity, limit + limit / 2 + 1); };
  for (int slot = first_slot; slot < end_slot; ++slot) {
    distributions_[slot].pattern = Pattern::uniform;
    widen(distributions_[slot].window.reach);
  }
  widen(plan_.magnitude);
  plan_.full = plan_.related = false;
  plan_.literal.reset();
  plan_.word.clear();
}

Distribution Sampler::distribution_of_list(int slot) {
  return !plan_.pattern && choices_.one_in(5) ? any_distribution(spec_.fields[slot])
                                              : distributions_[slot];
}

Range Sampler::window_of(const Field& field, const Distribution& distribution,
                         const Range& range) const {
  if (distribution.window.reach == kInfinity && plan_.magnitude == kInfinity) return range;
  Window limit{.reach = field.bounded_by ? kInfinity : plan_.magnitude};
  Window window = distribution.window;
  if (field.places() > 0) {
    const Range unit = only(power_of_ten(field.places()));
    limit.reach = (only(limit.reach) * unit).least;
    if (whole_reals_) window.reach = (only(window.reach) * unit).least;
  }
  return window.within(limit.within(range));
}

Int Sampler::rounded(const Field& field, const Range& range, Int value) const {
  return whole_reals_ ? range.nearest(value - value % power_of_ten(field.places())) : value;
}

/// `window` is the part of `range` that the distribution draws from.
Int Sampler::value_in(int slot, const Distribution& distribution, const Range& range,
                      const Range& window, Position place) {
  if (const std::optional<Int> related = relations_->number(slot, range)) return *related;
  const Field& field = spec_.fields[slot];
  if (const Range ranks = ranks_in(field, range); !ranks.empty()) {
    const Int rank = distribution.draw(choices_, ranks, place.index, place.count);
    return field.members[static_cast<std::size_t>(rank)];
  }
  const Int value =
      rounded(field, window, distribution.draw(choices_, window, place.index, place.count));
  relations_->remember(field, value);
  return value;
}

Int Sampler::size_in(int slot, const Range& range) {
  const Field& field = spec_.fields[slot];
  if (const std::optional<Int> related = relations_->size(field, range)) return *related;
  const Int size = plan_.full ? range.most : uniform(choices_, range);
  relations_->remember(field, size);
  return size;
}

/// Narrows a range to what the spec allows, and then to as much of the plan as that leaves.
Range Sampler::size_range(int slot, Range range) {
  const Field& field = spec_.fields[slot];
  range = lookahead_.narrowed(slot, range, slots);
  if (range.least >= range.most) return range;
  if (plan_.tests > 0 && slot == kFirstSlot) return only(range.nearest(plan_.tests));
  const Int size = plan_.size * (field.counts_edges ? 2 : 1);
  range.most = std::min(range.most, std::max(size, range.least + size / 4));
  for (SizeSharing sharing = plan_.sharing;;
       sharing = static_cast<SizeSharing>(static_cast<int>(sharing) - 1)) {
    const Range left = lookahead_.narrowed(slot, range, slots, {sharing, plan_.size, true});
    if (!left.empty()) {
      return plan_.minimal_size && lookahead_.shares_a_limit(slot) ? only(left.least) : left;
    }
    if (sharing == SizeSharing::smallest || field.counts_tests) return only(range.least);
  }
}

bool Sampler::takes(int slot, Int value) {
  slots[slot].least = slots[slot].most = value;
  const Field& field = spec_.fields[slot];
  if (field.has_gaps() && !field.count && !field.may_be(only(value))) return false;
  const Constraint* const unmet =
      lookahead_.is_free(slot) ? nullptr : lookahead_.violated_constraint(slot, only(value), slots);
  if (unmet != nullptr) violated = unmet;
  return unmet == nullptr;
}

std::optional<Int> Sampler::open_value(int slot, const Field& field, const Range& range,
                                       Int wanted) {
  return open_near(field, range, wanted, [&](const Range& part) {
    return lookahead_.violated_constraint(slot, part, slots) == nullptr;
  });
}

std::optional<Int> Sampler::number(int slot, Position row) {
  constexpr int kTries = 20;
  const Field& field = spec_.fields[slot];
  const Distribution& distribution = distributions_[slot];
  const auto draw_in = [&](const Range& range) {
    if (field.is_size) return size_in(slot, range);
    return value_in(slot, distribution, range, window_of(field, distribution, range), row);
  };
  const Range whole = field.range(slots);
  // Narrowing costs far more than a draw, so it waits until one fails.
  if (!field.is_size && !whole.empty()) {
    if (const Int value = draw_in(whole); takes(slot, value)) return value;
  }
  const Range left =
      field.is_size ? size_range(slot, whole) : lookahead_.narrowed(slot, whole, slots);
  if (left.empty()) {
    // No value will do, and trying one tells which constraint is to blame.
    return takes(slot, whole.least) && !whole.empty() ? std::optional(whole.least) : std::nullopt;
  }
  // What is left may have holes, as from u!=v or n%2==0.
  const Int wanted = draw_in(left);
  for (const int step : {0, 1, -1}) {
    if (const Int value = left.nearest(wanted + step); takes(slot, value)) return value;
  }
  // A size may have to go past what the plan leaves of its range.
  for (const Range& range : {left, whole}) {
    const std::optional<Int> value = open_value(slot, field, range, wanted);
    if (value && takes(slot, *value)) return value;
  }
  for (int tries = 0; tries < kTries; ++tries) {
    if (const Int value = uniform(choices_, left); takes(slot, value)) return value;
  }
  return std::nullopt;
}

std::size_t Sampler::line(const Choice& choice, Position row) {
  const Range lines{0, std::ssize(choice.lines) - 1};
  return static_cast<std::size_t>(
      distributions_[choice.slot].draw(choices_, lines, row.index, row.count));
}

TreeShape Sampler::tree_shape() {
  if (plan_.tree) return *plan_.tree;
  return choices_.one_in(2) ? TreeShape::random
                            : static_cast<TreeShape>(choices_.below(kTreeShapes));
}

}  // namespace flipcheck::spec
