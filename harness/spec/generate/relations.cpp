#include "harness/spec/generate/relations.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <numeric>
#include <span>
#include <utility>

namespace flipcheck::spec {
namespace {

/// A later list is made from one of the last few.
constexpr std::size_t kListsKept = 4;

int any_place(Choices& choices, const auto& list) {
  return choices.below(static_cast<int>(list.size()));
}

template <class Item>
void mirror(std::span<Item> list) {
  std::copy_n(list.begin(), list.size() / 2, list.rbegin());
}

/// Gives the list an order that a shuffled one almost never has.
template <class Item>
void shape(Choices& choices, std::span<Item> list) {
  const auto middle = list.begin() + (list.size() + 1) / 2;
  enum class Shape { sorted, mirrored, peak, mirrored_peak, doubled, runs };
  switch (static_cast<Shape>(choices.below(6))) {
    case Shape::sorted: std::sort(list.begin(), list.end()); break;
    case Shape::mirrored: mirror(list); break;
    case Shape::peak: {
      const auto top = list.begin() + any_place(choices, list);
      std::sort(list.begin(), top);
      std::sort(top, list.end(), std::greater());
      break;
    }
    case Shape::mirrored_peak:
      std::sort(list.begin(), middle);
      if (choices.one_in(3)) std::reverse(list.begin(), middle);
      mirror(list);
      break;
    case Shape::doubled:
      std::copy(list.begin(), list.end() - (middle - list.begin()), middle);
      break;
    case Shape::runs:
      for (std::size_t at = 1; at < list.size(); ++at) {
        if (!choices.one_in(3)) list[at] = list[at - 1];
      }
  }
}

/// Makes one small change, which turns a "yes" into the nearest "no".
template <class Item>
void disturb(Choices& choices, std::span<Item> list, Item fresh) {
  const int first = any_place(choices, list);
  const int second = any_place(choices, list);
  enum class Change { swap, swap_neighbours, replace, reverse_part, shuffle };
  switch (static_cast<Change>(choices.below(5))) {
    case Change::swap: std::swap(list[first], list[second]); break;
    case Change::swap_neighbours: std::swap(list[first], list[(first + 1) % list.size()]); break;
    case Change::replace: list[first] = fresh; break;
    case Change::reverse_part:
      std::reverse(list.begin() + std::min(first, second),
                   list.begin() + std::max(first, second) + 1);
      break;
    case Change::shuffle: choices.shuffle(list);
  }
}

/// A shorter list becomes a stretch of the source, and a longer one repeats it or holds it once.
template <class Item>
void copy_into(Choices& choices, std::span<Item> list, std::span<const Item> source) {
  const auto spare = static_cast<int>(std::ssize(list) - std::ssize(source));
  if (spare > 0 && choices.one_in(2)) {
    std::copy(source.begin(), source.end(), list.begin() + choices.between(0, spare));
    return;
  }
  const int start = spare < 0 ? choices.between(0, -spare) : 0;
  for (std::size_t at = 0; at < list.size(); ++at) list[at] = source[(start + at) % source.size()];
}

template <class List>
void remake(Choices& choices, List& whole, const std::vector<List>& earlier) {
  using Item = typename List::value_type;
  std::span<Item> list(whole);
  const Item fresh = list[any_place(choices, list)];
  if (!earlier.empty() && !choices.one_in(3)) {
    copy_into<Item>(choices, list, earlier[any_place(choices, earlier)]);
    if (choices.one_in(3)) {
      std::rotate(list.begin(), list.begin() + any_place(choices, list), list.end());
    }
  } else if (choices.one_in(5)) {
    return;
  } else {
    // A bug often needs its pattern at one end of a longer list.
    if (choices.one_in(4)) {
      const std::size_t length = 1 + any_place(choices, list);
      list = choices.one_in(2) ? list.first(length) : list.last(length);
    }
    shape(choices, list);
  }
  if (choices.one_in(3)) std::reverse(list.begin(), list.end());

  if (choices.one_in(3)) disturb(choices, list, fresh);
}

template <class List>
void keep(std::vector<List>& lists, const List& list) {
  if (lists.size() == kListsKept) lists.erase(lists.begin());
  lists.push_back(list);
}

Int small_step(Choices& choices) { return choices.pick(std::array{0, 0, -1, 1}); }

}  // namespace

Relations::Relations(const Spec& spec, Choices& choices, const CasePlan& plan)
    : choices_(choices), plan_(plan) {
  if (!plan.related && !plan.literal) return;
  // A rate lasts for the whole case, so that one kind of query may bring new values and another
  // name only old ones.
  for (const Field& field : spec.fields) {
    Rates& rates = rates_.emplace_back();
    if (field.kind != Field::Kind::number || field.is_size) continue;
    if (plan.related) rates.reused = choices.pick(std::array{0, 0, 1, 2, 4, 4});
    if (field.count) rates.reused /= 2;
    if (plan.literal) rates.literal = choices.pick(std::array{0, 1, 4});
  }
}

Int Relations::reused() {
  const Int value = choices_.one_in(4) ? numbers_.back() : choices_.pick(numbers_);
  if (!choices_.one_in(3)) return value;
  const Int other = choices_.pick(numbers_);
  return choices_.pick(
      std::array{value - 1, value + 1, -value, value + other, value - other, 2 * value, value / 2});
}

Int Relations::near_literal(const Range& range) {
  const Int value = *plan_.literal + small_step(choices_);
  const Int multiples = std::min(range.most, plan_.magnitude) / value;
  if (multiples >= 2 && choices_.one_in(3)) {
    return value * (choices_.one_in(2) ? 2 : uniform(choices_, {2, multiples}));
  }
  // With an earlier number, this adds up to the literal.
  if (!numbers_.empty() && choices_.one_in(4)) return value - numbers_.back();
  return range.least < 0 && choices_.one_in(3) ? -value : value;
}

std::optional<Int> Relations::number(int slot, const Range& range) {
  if (rates_.empty()) return std::nullopt;
  const Rates rates = rates_[slot];
  if (plan_.literal && choices_.below(4) < rates.literal) {
    if (const Int value = near_literal(range); range.holds(value)) return value;
  }
  if (plan_.related && !numbers_.empty() && choices_.below(4) < rates.reused) {
    if (const Int value = reused(); range.holds(value)) return value;
  }
  return std::nullopt;
}

std::optional<Int> Relations::size(const Field& field, const Range& range) {
  const Int word = plan_.word.size();
  if (word > 0 && field.kind == Field::Kind::string && range.holds(word) && choices_.one_in(2)) {
    return word;
  }
  const bool repeats = plan_.related && !plan_.full && last_size_ && range.holds(*last_size_);
  return repeats && choices_.one_in(2) ? last_size_ : std::nullopt;
}

void Relations::remember(const Field& field, Int value) {
  if (rates_.empty()) return;
  if (field.is_size) {
    last_size_ = value;
  } else {
    numbers_.push_back(value);
  }
}

void Relations::relate(std::vector<Int>& items, const Range& range) {
  if (items.empty() || rates_.empty()) return;
  if (plan_.related) {
    // Most draws have equal items, which hide a shape.
    if (range.size() >= std::ssize(items) && choices_.one_in(2)) make_distinct(items, range);
    remake(choices_, items, arrays_);
  }
  for (Int& item : items) item = range.nearest(item);
  if (plan_.literal && choices_.one_in(4)) {
    Int missing = *plan_.literal + small_step(choices_);
    missing -= std::accumulate(items.begin(), items.end(), Int{0});
    std::size_t left = items.size();
    for (Int& item : items) {
      const Int before = std::exchange(item, range.nearest(item + missing / left--));
      missing -= item - before;
    }
  }
  // A later number may be the sum of all the items, or of the first few.
  const auto end =
      choices_.one_in(2) ? items.end() : items.begin() + 1 + any_place(choices_, items);
  numbers_.push_back(std::accumulate(items.begin(), end, Int{0}));
  keep(arrays_, items);
}

void Relations::plant_word(std::string& text) {
  const auto spare = static_cast<int>(std::ssize(text) - std::ssize(plan_.word));
  if (spare < 0 || choices_.one_in(4)) return;
  const int start = choices_.one_in(2) ? choices_.between(0, spare) : spare * choices_.below(2);
  text.replace(start, plan_.word.size(), plan_.word);
}

void Relations::relate(std::string& text, const Field& field) {
  if (text.empty() || (!plan_.related && plan_.word.empty())) return;
  std::string remade = text;
  if (plan_.related) remake(choices_, remade, strings_);
  if (!plan_.word.empty()) plant_word(remade);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (field.letters_at(at).find(remade[at]) != std::string::npos) text[at] = remade[at];
  }
  keep(strings_, text);
}

}  // namespace flipcheck::spec
