#include "harness/spec/generate/sampler.hpp"

#include <functional>
#include <numeric>
#include <set>

namespace flipcheck::spec {
namespace {

Int total_of(const std::vector<Int>& items) {
  return std::accumulate(items.begin(), items.end(), Int{0});
}

/// Brings all items nearer to `least` by one factor, until they add up to at most `most`.
void scale_down(std::vector<Int>& items, Int least, Int most) {
  const Int floor = least * std::ssize(items);
  const Int excess = total_of(items) - floor;
  if (excess <= most - floor) return;
  const Int divisor = most == floor ? kInfinity : (excess - 1) / (most - floor) + 1;
  for (Int& item : items) item = least + (item - least) / divisor;
}

/// Returns the places of the set's members that are in the range.
Range ranks_in(const Field& field, const Range& range) {
  const auto first = field.members.begin();
  return {std::lower_bound(first, field.members.end(), range.least) - first,
          std::upper_bound(first, field.members.end(), range.most) - first - 1};
}

void put_in_order(const Field& field, std::vector<Int>& items) {
  if (field.sorted) std::sort(items.begin(), items.end());
  if (field.descending) std::reverse(items.begin(), items.end());
}

}  // namespace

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

template <class List>
void Sampler::vary(List& list, const auto& draw_one) {
  if (plan_.pattern || list.size() < 2) return;
  if (choices_.one_in(12)) std::copy_n(list.begin(), list.size() / 2, list.rbegin());
  if (!choices_.one_in(4)) return;
  const int last = static_cast<int>(list.size()) - 1;
  const int at = choices_.one_in(2) ? choices_.between(0, last) : last * choices_.below(2);
  list[at] = draw_one(at);
}

std::vector<Int> Sampler::items(int slot, ItemLimits& limits, std::int64_t count) {
  const Field& field = spec_.fields[slot];
  const Range& range = limits.range();
  std::vector<Int> items;
  items.reserve(count);
  if (field.parents) {
    const TreeShape shape = tree_shape();
    for (const int parent : draw_parents(choices_, shape, static_cast<int>(count + 1))) {
      items.push_back(range.least + parent);
    }
    return items;
  }
  const Distribution distribution = distribution_of_list(slot);
  Range window = window_of(field, distribution, range);
  if (field.kind == Field::Kind::string) {
    const Int longest = std::min(plan_.size, slots[kByteBudgetSlot].least / count);
    window = {range.least, range.nearest(longest)};
  }
  for (std::int64_t index = 0; index < count; ++index) {
    const Range own = limits.go_to(index + 1);
    const bool is_alike = !field.index_slot || field.kind == Field::Kind::string || own.empty();
    items.push_back(is_alike ? value_in(slot, distribution, range, window, {index, count})
                             : value_in(slot, distribution, own,
                                        window_of(field, distribution, own), {index, count}));
  }
  vary(items, [&](int /*at*/) { return uniform(choices_, window); });
  if (field.kind == Field::Kind::number) relations_->relate(items, range);
  if (!field.sums.empty() || field.is_summed) {
    // The lookahead takes i to be any place.
    limits.go_to_all();
    const Range totals = lookahead_.narrowed(slot, range * only(count), slots);
    if (!totals.empty()) scale_down(items, range.least, totals.most);
  }
  if (field.distinct) {
    make_distinct(items, range);
    // Equal items have become rising runs.
    if (distribution.pattern == Pattern::falling) std::sort(items.rbegin(), items.rend());
    if (distribution.pattern == Pattern::uniform && !field.sorted) choices_.shuffle(items);
  }
  put_in_order(field, items);
  return items;
}

/// Brings the sum to one that the spec allows: by an even part from each item, and then by as much
/// as each can give.
void Sampler::move_total(int slot, ItemLimits& limits, std::vector<Int>& items) {
  const Field& field = spec_.fields[slot];
  const Int total = total_of(items);
  limits.go_to_all();
  const auto wanted = open_value(slot, Field(), limits.range() * only(std::ssize(items)), total);
  if (!wanted || *wanted == total) return;
  std::set<Int> used(items.begin(), field.distinct ? items.end() : items.begin());
  Int missing = *wanted - total;
  for (const bool evenly : {true, false}) {
    for (std::size_t at = 0; at < items.size() && missing != 0; ++at) {
      const Int goal = items[at] + (evenly ? missing / Int(items.size() - at) : missing);
      const Range way{std::min(items[at], goal), std::max(items[at], goal)};
      const auto moved = limits.first_allowed(common_part(way, limits.go_to(at + 1)),
                                              missing < 0 ? From::least : From::most);
      if (!moved || (field.distinct && !used.insert(*moved).second)) continue;
      used.erase(items[at]);
      missing -= *moved - std::exchange(items[at], *moved);
    }
  }
  put_in_order(field, items);
}

std::optional<std::vector<Int>> Sampler::array(int slot) {
  const Field& field = spec_.fields[slot];
  const Int count = (*field.count)(slots);
  const Range range = field.range(slots);
  if (const Constraint* const unmet =
          lookahead_.violated_constraint(slot, range * only(count), slots)) {
    violated = unmet;
    return std::nullopt;
  }
  std::vector<Int> drawn;
  if (count > 0) {
    ItemLimits limits(spec_, field, count, slots);
    if (limits.range().empty()) return std::nullopt;
    drawn = items(slot, limits, static_cast<std::int64_t>(count));
    if (!limits.conform(drawn)) return std::nullopt;
    if (!field.sums.empty() || field.is_summed) {
      move_total(slot, limits, drawn);
      if (field.sorted && !limits.conform(drawn)) return std::nullopt;
    }
  }
  if (!takes(slot, total_of(drawn))) return std::nullopt;
  return drawn;
}

std::string Sampler::letters(int slot, std::int64_t length) {
  const Field& field = spec_.fields[slot];
  if (!field.words.empty()) {
    const Int rank = uniform(choices_, ranks_in(field, only(length)));
    return field.words[static_cast<std::size_t>(rank)];
  }
  const Distribution distribution = distribution_of_list(slot);
  const auto letter_in = [&](const Distribution& chosen, std::int64_t at) {
    const std::string& letters = field.letters_at(at);
    const Range window = distribution.window.within({0, std::ssize(letters) - 1});
    return letters[static_cast<std::size_t>(chosen.draw(choices_, window, at, length))];
  };
  std::string text(length, ' ');
  for (std::int64_t at = 0; at < length; ++at) text[at] = letter_in(distribution, at);
  if (field.initials == field.letters) {
    vary(text, [&](int at) { return letter_in(Distribution(), at); });
  }
  relations_->relate(text, field);
  return text;
}

bool Sampler::conform(const Field& field, std::string& text) {
  Int count = count_of_letters(field, text);
  const auto wanted = open_near(Field(), {0, std::ssize(text)}, count, [&](const Range& part) {
    slots[*field.count_slot] = part;
    return broken_rule_of(field, slots) == nullptr;
  });
  if (!wanted || count == *wanted) return wanted.has_value();
  const bool adds = count < *wanted;
  const auto is_wanted = [&](char letter) {
    return (count_of_letters(field, {&letter, 1}) > 0) == adds;
  };
  std::vector<std::size_t> places(text.size());
  std::iota(places.begin(), places.end(), 0);
  choices_.shuffle(places);
  for (auto at = places.begin(); at != places.end() && count != *wanted; ++at) {
    std::string others = field.letters_at(*at);
    std::erase_if(others, std::not_fn(is_wanted));
    if (is_wanted(text[*at]) || others.empty()) continue;
    text[*at] = choices_.pick(others);
    count += adds ? 1 : -1;
  }
  return count == *wanted;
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
