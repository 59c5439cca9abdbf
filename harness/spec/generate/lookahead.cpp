#include "harness/spec/generate/lookahead.hpp"

namespace flipcheck::spec {
namespace {

/// Returns the first of `range` that passes, given that all after it do, or one past the end.
/// It gallops, since the answer is mostly near the start.
Int first_passing(Range range, const auto& passes) {
  for (Int step = 1; !range.empty(); step *= step < range.size() ? 2 : 1) {
    const Int probe = range.least + std::min(step - 1, (range.size() - 1) / 2);
    if (passes(probe)) {
      range.most = probe - 1;
    } else {
      range.least = probe + 1;
    }
  }
  return range.least;
}

Range estimated(const Field& field, const Slots& slots, const Range& values,
                const Estimate& estimate) {
  const Range least = field.least.range(slots);
  const Range most = field.most.range(slots);
  Range range{least.least, std::max(least.least, most.most)};
  if (field.is_size && estimate.sharing != SizeSharing::smallest) {
    const Range wish = estimate.sharing == SizeSharing::alike ? values : only(estimate.size);
    range = {Range{least.least, most.least}.nearest(wish.least),
             Range{least.most, most.most}.nearest(wish.most)};
  }
  return field.count ? range * field.count->range(slots) : range;
}

bool always_holds(const Spec& spec, const Condition& condition) {
  // A tally has no widest range.
  const SlotSet names = condition.names();
  if (std::any_of(spec.sums.begin(), spec.sums.end(),
                  [&](const Sum& sum) { return names[sum.slot]; })) {
    return false;
  }
  return condition.relation == Condition::Relation::at_most &&
         condition.left.range(spec.widest).most <= condition.right.range(spec.widest).least;
}

}  // namespace

Lookahead::Lookahead(const Spec& spec) : spec_(spec), views_(spec.fields.size()) {
  for (const Constraint& constraint : constraints_of(spec)) {
    if (always_holds(spec, constraint.condition)) continue;
    for (int slot = constraint.first_slot; slot < constraint.end_slot; ++slot) {
      const bool its_own = spec.fields[slot].place == constraint.condition.place;
      if (its_own || behind(constraint, slot + 1)[slot]) {
        views_[slot].constraints.push_back(constraint);
      }
    }
  }
  add_byte_budgets(spec.block);
  int slot = 0;
  for (View& view : views_) {
    ++slot;
    SlotSet named = view.byte_budget ? behind(*view.byte_budget, slot) : SlotSet();
    for (const Constraint& constraint : view.constraints) named |= behind(constraint, slot);
    for (int later = slot; later < std::ssize(views_); ++later) {
      if (named[later] && spec.fields[later].kind != Field::Kind::tally) {
        view.ahead.push_back(later);
      }
    }
  }
}

void Lookahead::add_byte_budgets(const Block& block) {
  const Constraint fits{
      {bytes_of(spec_, block), Condition::Relation::at_most, name_in(kByteBudgetSlot)}};
  for (const Step& step : block) {
    if (const auto* const at = std::get_if<FieldAt>(&step.what)) {
      if (spec_.fields[at->slot].is_size) views_[at->slot].byte_budget = fits;
    } else if (const auto* const repeat = std::get_if<Repeat>(&step.what)) {
      add_byte_budgets(repeat->body);
    } else if (const auto* const choice = std::get_if<Choice>(&step.what)) {
      for (const Block& line : choice->lines) add_byte_budgets(line);
    }
  }
}

/// Returns the fields that the constraint names, and what those name in turn if they are from
/// `first_slot` on.
SlotSet Lookahead::behind(const Constraint& constraint, int first_slot) const {
  SlotSet named = constraint.condition.names();
  for (const Expression& count : constraint.guards) named |= count.names();
  for (auto slot = std::ssize(spec_.fields) - 1; slot >= first_slot; --slot) {
    if (named[slot]) named |= spec_.fields[slot].names();
  }
  return named;
}

const Constraint* Lookahead::violated_constraint(int slot, const Range& values, Slots& slots,
                                                 const Estimate& estimate) const {
  const View& view = views_[slot];
  slots[slot] = values;
  for (const int later : view.ahead) {
    slots[later] = estimated(spec_.fields[later], slots, values, estimate);
  }
  for (const Constraint& constraint : view.constraints) {
    if (!constraint.may_hold(slots)) return &constraint;
  }
  return estimate.within_budget && view.byte_budget && !view.byte_budget->may_hold(slots)
             ? &*view.byte_budget
             : nullptr;
}

bool Lookahead::shares_a_limit(int slot) const {
  return std::any_of(views_[slot].ahead.begin(), views_[slot].ahead.end(), [&](int later) {
    return spec_.fields[later].is_size && !spec_.fields[later].is_exact;
  });
}

Range Lookahead::narrowed(int slot, Range range, Slots& slots, const Estimate& estimate) const {
  const auto is_open = [&](Range part) {
    return violated_constraint(slot, part, slots, estimate) == nullptr;
  };
  if (range.empty() || !is_open(range)) return {1, 0};
  range.least = first_passing(range, [&](Int value) { return is_open({range.least, value}); });
  if (is_open(only(range.most))) return range;
  range.most = first_passing(range, [&](Int value) { return !is_open({value, range.most}); }) - 1;
  return range;
}

}  // namespace flipcheck::spec
