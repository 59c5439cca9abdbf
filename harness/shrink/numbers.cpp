// Passes that make numbers smaller. Those that move many at once go first: lowering one at a time
// creeps, where the failure depends on how they compare.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <map>

#include "harness/shrink/draft.hpp"

namespace flipcheck::on_text {
namespace {

using Fields = std::vector<Id>;

bool is_quantity(const Profile& profile, Id field) {
  return profile.field(field).is_value() && profile.seen(field).times > 0 &&
         profile.seen(field).indexes.empty() && !profile.is_count(field);
}

/// Fields that may have to move as one: all, those of like size (an array and its updates), then
/// each alone.
std::vector<Fields> field_groups(const Profile& profile) {
  std::vector<Fields> groups(2);
  std::map<std::size_t, Fields> by_digits;
  for (Id field = 0; field < profile.fields(); ++field) {
    if (!profile.field(field).is_value() || profile.seen(field).times == 0) continue;
    groups[1].push_back(field);
    if (!is_quantity(profile, field)) continue;
    groups[0].push_back(field);
    const auto high = static_cast<std::int64_t>(std::abs(profile.seen(field).high));
    by_digits[std::to_string(high / 2).size()].push_back(field);
  }
  const Fields singly = groups[1];
  for (const auto& [digits, fields] : by_digits) groups.push_back(fields);
  for (const Id field : singly) groups.push_back({field});
  std::vector<Fields> distinct;
  for (const Fields& group : groups) {
    if (!group.empty() && std::ranges::count(distinct, group) == 0) distinct.push_back(group);
  }
  return distinct;
}

std::vector<Id> numbers_in(const Document& document, const Fields& fields) {
  std::vector<Id> words;
  for (const Id field : fields) {
    std::ranges::copy_if(document.words_of(field), std::back_inserter(words),
                         [&](Id word) { return document[word].is_number; });
  }
  return words;
}

template <class Change>
bool offer_changed(Draft& draft, std::span<const Id> words, const Change& change) {
  Edit edit(draft.document());
  for (const Id word : words) edit.set(word, change(draft.document()[word]));
  return draft.offer(edit);
}

std::int64_t whole(std::int64_t value, const Word& like) {
  return value * power_of_ten(like.decimals);
}

/// Simpler numbers, simplest first. Past the first few they are round, so there are only dozens.
std::vector<std::int64_t> simpler_than(const Word& word, const Seen& seen) {
  const std::int64_t size = std::abs(word.units);
  std::vector<std::int64_t> sizes{0, 1, 2, 3, size, size / 10, size / 2};
  for (std::int64_t digit = 1; digit < 10; ++digit) sizes.push_back(whole(digit, word));
  for (std::int64_t power = 10; power <= size; power *= 10) {
    sizes.insert(sizes.end(), {power - 1, power, size % power, size - size % power});
    if (power > size / 10) break;
  }
  if (seen.all_integers && seen.low > 0) sizes.push_back(static_cast<std::int64_t>(seen.low));
  std::ranges::sort(sizes);
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
  std::vector<std::int64_t> numbers;
  for (const std::int64_t smaller : sizes) {
    if (smaller < size || (smaller == size && word.units < 0)) numbers.push_back(smaller);
    if (smaller < size && smaller > 0 && word.units < 0) numbers.push_back(-smaller);
  }
  return numbers;
}

/// `words` are equal, and stay so.
void lower_equals(Draft& draft, std::span<const Id> words) {
  const Seen& seen = draft.profile().seen(draft.document().field_of(words[0]));
  for (const std::int64_t units : simpler_than(draft.document()[words[0]], seen)) {
    if (offer_changed(draft, words, [&](const Word& /*word*/) { return units; })) return;
  }
}

/// Sets ever shorter stretches to the least value, which leaves the few numbers that matter.
void flatten(Draft& draft, std::span<const Id> words, std::int64_t least) {
  constexpr std::size_t kFew = 8;
  const auto flat = [&](const Word& word) { return whole(least, word); };
  const auto is_flat = [&](Id word) {
    return draft.document()[word].units == flat(draft.document()[word]);
  };
  if (std::ranges::all_of(words, is_flat) || offer_changed(draft, words, flat) ||
      words.size() <= kFew) {
    return;
  }
  flatten(draft, words.last(words.size() / 2), least);
  flatten(draft, words.first(words.size() - words.size() / 2), least);
}

template <class Order>
std::int64_t extreme_units(const Draft& draft, std::span<const Id> words, Order order) {
  const auto units = [&](Id word) { return draft.document()[word].units; };
  return units(*std::ranges::min_element(words, order, units));
}

/// Last digits are as random as the numbers were.
void keep_last_digits(Draft& draft, std::span<const Id> words) {
  for (const std::int64_t modulus : {2, 8, 98}) {
    const std::int64_t low = extreme_units(draft, words, std::less());
    const std::int64_t high = extreme_units(draft, words, std::greater());
    if (std::max(-low, high) <= modulus + 1) return;
    const auto remainder = [&](const Word& word) {
      return word.units % modulus + (word.units > 0 ? 2 : 0);
    };
    if (offer_changed(draft, words, remainder)) return;
  }
}

void shift_down(Draft& draft, std::span<const Id> words) {
  for (const std::int64_t least : {0, 1, 2}) {
    const std::int64_t excess = extreme_units(draft, words, std::less()) - least;
    if (offer_changed(draft, words, [&](const Word& word) { return word.units - excess; })) return;
  }
}

void scale_down(Draft& draft, std::span<const Id> words) {
  for (const std::int64_t divisor : {1'000'000, 1000, 10, 2}) {
    // Away from zero, which the statement may not allow.
    const auto divided = [&](const Word& word) {
      return (word.units + (word.units < 0 ? 1 - divisor : divisor - 1)) / divisor;
    };
    while (offer_changed(draft, words, divided)) continue;
  }
}

}  // namespace

void lower_together(Draft& draft) {
  for (const Fields& fields : field_groups(draft.profile())) {
    const std::vector<Id> words = numbers_in(draft.document(), fields);
    if (words.empty()) continue;
    if (offer_changed(draft, words, [](const Word& /*word*/) { return 0; })) continue;
    if (offer_changed(draft, words, [](const Word& word) { return whole(1, word); })) continue;
    keep_last_digits(draft, words);
    offer_changed(draft, words, [](const Word& word) { return std::abs(word.units); });
    shift_down(draft, words);
    scale_down(draft, words);
  }
}

/// Ranks keep every comparison and every sign.
void compress_values(Draft& draft) {
  for (const Fields& fields : field_groups(draft.profile())) {
    const std::vector<Id> words = numbers_in(draft.document(), fields);
    std::vector<Number> values;
    values.reserve(words.size());
    for (const Id word : words) values.push_back(draft.document()[word].number());
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    const auto rank = [&](Number value) {
      return std::ranges::lower_bound(values, value) - values.begin();
    };
    const auto has_zero = std::ranges::binary_search(values, 0);
    const auto signed_rank = [&](const Word& word) {
      return rank(word.number()) - rank(0) + (word.units > 0 && !has_zero ? 1 : 0);
    };
    for (const std::int64_t least : {0, 1, 2}) {
      const auto from_least = [&](const Word& word) {
        return whole(rank(word.number()) + least, word);
      };
      if (offer_changed(draft, words, from_least)) break;
    }
    offer_changed(draft, words, [&](const Word& word) { return whole(signed_rank(word), word); });
  }
}

void drop_decimals(Draft& draft) {
  const auto round_to = [&](std::span<const Id> words, int decimals) {
    Edit edit(draft.document());
    bool changed = false;
    for (const Id id : words) {
      const Word& word = draft.document()[id];
      if (word.decimals <= decimals) continue;
      std::string shorter;
      append_number(shorter, word.units / power_of_ten(word.decimals - decimals), decimals);
      edit.respell(id, std::move(shorter));
      changed = true;
    }
    return !changed || draft.offer(edit);
  };
  const auto shorten = [&](std::span<const Id> words) {
    return std::ranges::any_of(std::array{0, 1, 2, 4, 8},
                               [&](int decimals) { return round_to(words, decimals); });
  };
  for (Id field = 0; field < draft.profile().fields(); ++field) {
    if (draft.profile().seen(field).all_integers) continue;
    const std::vector<Id> words = numbers_in(draft.document(), {field});
    shorten(words);
    for (const Id& word : words) {
      if (draft.document()[word].decimals > 0) shorten({&word, 1});
    }
  }
}

void lower_each(Draft& draft) {
  Fields fields;
  for (Id field = 0; field < draft.profile().fields(); ++field) {
    if (draft.profile().field(field).is_value()) fields.push_back(field);
    if (!is_quantity(draft.profile(), field)) continue;
    const std::int64_t least = draft.profile().seen(field).low <= 0 ? 0 : 1;
    flatten(draft, numbers_in(draft.document(), {field}), least);
  }
  std::map<std::int64_t, std::vector<Id>, std::greater<>> equals;
  const std::vector<Id> words = numbers_in(draft.document(), fields);
  for (const Id word : words) equals[draft.document()[word].units].push_back(word);
  for (const auto& [units, same] : equals) {
    if (same.size() > 1) lower_equals(draft, same);
  }
  for (const Id& word : words) lower_equals(draft, {&word, 1});
}

}  // namespace flipcheck::on_text
