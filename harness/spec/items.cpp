#include "harness/spec/items.hpp"

#include <array>
#include <cstdint>
#include <numeric>
#include <set>
#include <utility>

namespace flipcheck::spec {
namespace {

/// How many other places are tried for an item that does not fit its own.
constexpr std::size_t kMostTrades = 64;

}  // namespace

bool Field::may_be(const Range& values) const {
  if (prime && values.size() == 1 && !input::is_prime(values.least)) return false;
  if (members.empty()) return true;
  const auto member = std::lower_bound(members.begin(), members.end(), values.least);
  return member != members.end() && *member <= values.most;
}

Range ranks_in(const Field& field, const Range& range) {
  const auto first = field.members.begin();
  return {std::lower_bound(first, field.members.end(), range.least) - first,
          std::upper_bound(first, field.members.end(), range.most) - first - 1};
}

Int count_of_letters(const Field& field, std::string_view text) {
  return std::count_if(text.begin(), text.end(), [&](char letter) {
    return field.counted.find(letter) != std::string::npos;
  });
}

const Condition* broken_rule_of(const Field& field, const Slots& slots) {
  for (const Condition& rule : field.rules) {
    if (!rule.may_hold(slots)) return &rule;
  }
  return nullptr;
}

ItemLimits::ItemLimits(const Spec& spec, const Field& field, Int count, Slots& slots)
    : spec_(spec), field_(field), slots_(slots), ordinals_{1, std::max<Int>(count, 1)} {
  if (field.index_slot) slots[*field.index_slot] = ordinals_;
  range_ = field.range(slots);
}

ItemLimits::~ItemLimits() {
  if (field_.index_slot) slots_[*field_.index_slot] = spec_.widest[*field_.index_slot];
}

Range ItemLimits::go_to_any_of(const Range& ordinals) {
  if (field_.index_slot) slots_[*field_.index_slot] = ordinals;
  return field_.parents ? Range{range_.least, range_.least + ordinals.most - 1}
                        : field_.range(slots_);
}

const Condition* ItemLimits::broken_rule(const Range& values) {
  if (field_.item_slot) slots_[*field_.item_slot] = values;
  return broken_rule_of(field_, slots_);
}

std::optional<Int> ItemLimits::first_allowed(const Range& range, From from) {
  return first_open(field_, range, from,
                    [&](const Range& part) { return broken_rule(part) == nullptr; });
}

bool ItemLimits::conform(std::vector<Int>& items) {
  if (!field_.has_rules()) return true;
  if (!field_.sorted && !field_.distinct) {
    const auto is_open = [&](const Range& part) { return broken_rule(part) == nullptr; };
    Int ordinal = 1;
    for (Int& item : items) {
      const std::optional<Int> allowed = open_near(field_, go_to(ordinal++), item, is_open);
      if (!allowed) return false;
      item = *allowed;
    }
    return true;
  }
  std::vector<std::size_t> places(items.size());
  std::iota(places.begin(), places.end(), 0);
  if (field_.descending) std::reverse(places.begin(), places.end());
  if (field_.sorted) return conform_in_order(items, places, true);

  // The values are mended first, as if each could have any place, and then their places are.
  std::vector<std::size_t> by_value = places;
  std::stable_sort(by_value.begin(), by_value.end(),
                   [&](std::size_t left, std::size_t right) { return items[left] < items[right]; });
  if (!conform_in_order(items, by_value, false)) return false;
  if (!field_.index_slot || swap_into_place(items)) return true;
  // A rule that few orders meet, as abs(p[i]-i)<=2 is, mostly allows the rising one.
  std::sort(items.begin(), items.end());
  return conform_in_order(items, places, true);
}

/// Each item rises to the first allowed value that is past those before it. Some may find none, so
/// each then falls to the last allowed value that is short of those after it.
bool ItemLimits::conform_in_order(std::vector<Int>& items, const std::vector<std::size_t>& order,
                                  bool in_place) {
  const Int gap = field_.distinct ? 1 : 0;
  const auto allowed = [&](std::size_t at, const Range& wanted, From from) {
    const Range range = in_place ? go_to(at + 1) : go_to_any_of(ordinals_);
    return first_allowed(common_part(range, wanted), from);
  };
  Int floor = -kInfinity;
  for (const std::size_t at : order) {
    const std::optional<Int> above =
        allowed(at, {std::max(floor, items[at]), kInfinity}, From::least);
    // An item that is only too high for its own place must not push all the later ones up.
    items[at] = above ? *above : allowed(at, {floor, kInfinity}, From::most).value_or(kInfinity);
    floor = items[at] + gap;
  }
  Int ceiling = kInfinity;
  for (std::size_t left = order.size(); left > 0; --left) {
    const std::size_t at = order[left - 1];
    const auto below = allowed(at, {-kInfinity, std::min(ceiling, items[at])}, From::most);
    if (!below) return false;
    items[at] = *below;
    ceiling = *below - gap;
  }
  return true;
}

/// An item that does not fit its place changes with a later one, or else takes an unused value.
bool ItemLimits::swap_into_place(std::vector<Int>& items) {
  std::set<Int> used;
  const auto swap = [&](std::size_t at) {
    for (std::size_t ahead = 1; ahead <= std::min(kMostTrades, items.size() - 1); ++ahead) {
      const std::size_t other = (at + ahead) % items.size();
      if (!fits(at, items[other]) || !fits(other, items[at])) continue;
      std::swap(items[at], items[other]);
      return true;
    }
    return false;
  };
  const auto replace = [&](std::size_t at) {
    if (used.empty()) used.insert(items.begin(), items.end());
    const auto unused = open_near(field_, go_to(at + 1), items[at], [&](const Range& part) {
      return (part.size() > 1 || !used.contains(part.least)) && broken_rule(part) == nullptr;
    });
    if (unused) used.insert(items[at] = *unused);
    return unused.has_value();
  };
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (!fits(at, items[at]) && !swap(at) && !replace(at)) return false;
  }
  return true;
}

}  // namespace flipcheck::spec
