// The sampler's arrays and strings.
#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

#include "harness/spec/generate/sampler.hpp"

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

void put_in_order(const Field& field, std::vector<Int>& items) {
  if (field.sorted) std::sort(items.begin(), items.end());
  if (field.descending) std::reverse(items.begin(), items.end());
}

}  // namespace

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

}  // namespace flipcheck::spec
