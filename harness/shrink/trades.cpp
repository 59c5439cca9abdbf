// Passes that give up something to gain more: larger numbers for fewer, or one for another.
#include <algorithm>
#include <array>
#include <cstdlib>

#include "harness/shrink/draft.hpp"

namespace flipcheck::on_text {
namespace {

/// The fields of integers, other than indices, in the lists of an axis.
std::vector<Id> summable_fields(const Profile& profile, const Axis& axis) {
  std::vector<Id> fields;
  for (Id id = 0; id < profile.fields() && axis.count != kNone; ++id) {
    const Seen& seen = profile.seen(id);
    if (profile.field(id).size.count == axis.field && profile.field(id).is_value() &&
        seen.times > 0 && seen.all_integers && seen.indexes.empty()) {
      fields.push_back(id);
    }
  }
  return fields;
}

/// Offers the draft without `cut`, after `change` has had its way with the fields' words.
template <class Change>
bool offer_traded(Draft& draft, Id id, const Cut& cut, const Change& change) {
  const Axis& axis = draft.document().axes()[id];
  const std::vector<const Way*> choices = ways_for(draft.profile(), axis, Way::Fit::likely);
  if (choices.empty()) return false;
  Edit edit(draft.document());
  for (const Id field : summable_fields(draft.profile(), axis)) {
    change(edit, draft.document().words_of(field, axis), draft.profile().seen(field));
  }
  choices[0]->mend({edit, draft.profile(), axis, Dependents(draft.profile(), axis), cut});
  return draft.offer(edit);
}

bool trade_once(Draft& draft, Id axis) {
  constexpr std::int64_t kLongestToAdd = 40;
  const std::int64_t size = draft.document().axes()[axis].size;
  for (std::int64_t kept = 1; kept < size; kept += kept / 2 + 1) {
    for (const auto end : {&Seen::high, &Seen::low}) {
      const auto raise = [&](Edit& edit, std::span<const Id> words, const Seen& seen) {
        for (const Id word : words) edit.set(word, static_cast<std::int64_t>(seen.*end));
      };
      if (offer_traded(draft, axis, Cut(kept, size), raise)) return true;
    }
  }
  for (std::int64_t at = 1; at < size && size <= kLongestToAdd; ++at) {
    const auto add = [&](Edit& edit, std::span<const Id> words, const Seen& /*seen*/) {
      if (at >= std::ssize(words)) return;
      edit.set(words[at - 1], edit.units(words[at - 1]) + edit.units(words[at]));
    };
    if (offer_traded(draft, axis, Cut(at, at + 1), add)) return true;
  }
  return false;
}

bool offer_pair(Draft& draft, Id a, std::int64_t a_units, Id b, std::int64_t b_units) {
  Edit edit(draft.document());
  edit.set(a, a_units);
  edit.set(b, b_units);
  std::string text = edit.text();
  return text.size() < draft.bytes() && draft.offer(std::move(text));
}

/// Takes digits off `a`, and keeps its sum, difference or product with `b`, or raises `b`.
bool lower_against(Draft& draft, Id a, Id b) {
  const std::int64_t x = draft.document()[a].units;
  const std::int64_t y = draft.document()[b].units;
  const Seen& seen = draft.profile().seen(draft.document().field_of(b));
  std::int64_t nines = 0;
  while (nines < std::abs(x) / 10) nines = nines * 10 + 9;
  if (nines == std::abs(x)) nines /= 10;
  const std::int64_t sign = x < 0 ? -1 : 1;
  const std::int64_t y_nines = power_of_ten(std::min<int>(draft.document()[b].size, 18)) - 1;
  for (const std::int64_t lower : std::array<std::int64_t, 4>{1, 2, sign * 9, sign * nines}) {
    if (lower == 0 || std::abs(lower) >= std::abs(x)) continue;
    std::vector<std::int64_t> others{y + (x - lower), y - (x - lower), y_nines};
    const Number factor = static_cast<Number>(x) / lower;
    if (std::abs(y * factor) < INT64_MAX / 4) {
      others.push_back(static_cast<std::int64_t>(y * factor) + 1);
    }
    others.push_back(static_cast<std::int64_t>(y / factor));
    if (seen.all_integers) others.push_back(static_cast<std::int64_t>(seen.high));
    for (const std::int64_t other : others) {
      if (std::abs(other) < INT64_MAX / 2 && offer_pair(draft, a, lower, b, other)) return true;
    }
  }
  return false;
}

}  // namespace

/// An overflow that took a thousand random numbers takes three of the largest.
void raise_and_drop(Draft& draft) {
  for (Id axis = 0; axis < std::ssize(draft.document().axes()); ++axis) {
    if (summable_fields(draft.profile(), draft.document().axes()[axis]).empty()) continue;
    while (trade_once(draft, axis)) continue;
  }
}

/// In a + b = k, or a * b > 2^31, no number can fall alone.
void lower_pairs(Draft& draft) {
  constexpr Id kMostWords = 40;
  const auto is_free = [&](Id word) {
    const Id field = draft.document().field_of(word);
    return draft.document()[word].is_number && draft.profile().field(field).is_value() &&
           draft.profile().seen(field).indexes.empty();
  };
  const Id words = draft.document().words();
  for (Id a = 0; a < words && words <= kMostWords; ++a) {
    for (Id b = 0; b < words; ++b) {
      if (a != b && is_free(a) && is_free(b)) lower_against(draft, a, b);
    }
  }
}

}  // namespace flipcheck::on_text
