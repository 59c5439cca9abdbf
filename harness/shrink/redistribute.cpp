// Passes that raise some numbers, so that others can fall or go.
#include <algorithm>
#include <array>
#include <cmath>

#include "harness/shrink/passes.hpp"

namespace flipcheck::shrinking {
namespace {

/// The fields of integers, other than indices, in the lists of a dimension.
std::vector<FieldId> summable_fields(const InputModel& model, const Dimension& dimension) {
  std::vector<FieldId> fields;
  for (const FieldId id : model.fields()) {
    const Field& field = model.field(id);
    if (dimension.count && field.size.count == dimension.field && field.is_value() &&
        field.all_integers && field.indexes.empty()) {
      fields.push_back(id);
    }
  }
  return fields;
}

/// Makes one try at shortening the nth dimension, whose other items make up for those that go.
bool redistribute_once(Draft& draft, std::size_t nth) {
  // Adding neighbours takes a run for each, which is only worth it in a short list.
  constexpr std::int64_t kLongestToAdd = 40;
  const InputModel& model = draft.model();
  const auto document = draft.document();
  const auto dimension = draft.dimension(nth);
  if (!dimension) return false;
  const std::vector<FieldId> fields = summable_fields(model, *dimension);
  if (fields.empty()) return false;
  const auto choices = likely_strategies(model, *dimension);
  const auto offer = [&](const Cut& cut, const auto& change) {
    Edit edit(*document);
    for (const FieldId id : fields) {
      change(edit, document->words_of(id, *dimension), model.field(id));
    }
    return !choices.empty() &&
           draft.offer(without(std::move(edit), model, *dimension, cut, *choices[0]));
  };
  for (std::int64_t kept = 1; kept < dimension->size; kept += kept / 2 + 1) {
    for (const auto end : {&Field::high, &Field::low}) {
      const auto raise = [&](Edit& edit, std::span<const WordId> words, const Field& field) {
        for (const WordId word : words) edit.set(word, static_cast<Int>(field.*end));
      };
      if (offer(Cut(kept, dimension->size), raise)) return true;
    }
  }
  for (std::int64_t at = 1; at < dimension->size && dimension->size <= kLongestToAdd; ++at) {
    const auto add = [&](Edit& edit, std::span<const WordId> words, const Field& /*field*/) {
      if (at >= std::ssize(words)) return;
      edit.set(words[at - 1], edit[words[at - 1]].units + edit[words[at]].units);
    };
    if (offer(Cut(at, at + 1), add)) return true;
  }
  return false;
}

/// Takes digits off `a`, and keeps its sum, difference, product or ratio with `b`, or raises `b`.
/// It wants fewer bytes, since steps that only gain in byte order would creep.
void lower_against(Revision& input, WordId a, WordId b) {
  using input::magnitude_of, input::Real;
  const Int x = input[a].units;
  const Int y = input[b].units;
  const auto nines_below = [](Int size) {
    Int nines = 0;
    while (nines * 10 + 9 < size) nines = nines * 10 + 9;
    return nines;
  };
  const Int sign = x < 0 ? -1 : 1;
  for (const Int lower : std::array<Int, 4>{1, 2, sign * 9, sign * nines_below(magnitude_of(x))}) {
    if (lower == 0 || magnitude_of(lower) >= magnitude_of(x)) continue;
    const Real factor = static_cast<Real>(x) / static_cast<Real>(lower);
    const auto rounded_down = [](Real value) { return Word().units_of(std::trunc(value)); };
    std::vector<Int> others{y + (x - lower), y - (x - lower),
                            nines_below(magnitude_of(y) + 1) * 10 + 9, rounded_down(y * factor) + 1,
                            rounded_down(y / factor)};
    if (input.field_of(b).all_integers) others.push_back(rounded_down(input.field_of(b).high));
    for (const Int other : others) {
      const auto change = [&](Edit& edit) {
        edit.set(a, lower);
        edit.set(b, other);
      };
      if (input.offer(change, Revision::Gain::fewer_bytes)) return;
    }
  }
}

}  // namespace

/// An overflow that took a thousand random numbers takes three of the largest.
void raise_and_drop(Draft& draft) {
  for (std::size_t nth = 0; draft.dimension(nth); ++nth) {
    while (redistribute_once(draft, nth)) continue;
  }
}

/// In a + b = k, or a * b > 2^31, no number can fall alone.
void lower_pairs(Draft& draft) {
  // The number of tries is quadratic.
  constexpr int kMostWords = 40;
  if (draft.document()->words().size() > kMostWords) return;
  Revision input(draft);
  const auto is_free = [&](WordId word) {
    const Field& field = input.field_of(word);
    return input[word].is_number && field.is_value() && field.indexes.empty();
  };
  for (const WordId a : input.document().words()) {
    for (const WordId b : input.document().words()) {
      if (a != b && is_free(a) && is_free(b)) lower_against(input, a, b);
    }
  }
}

}  // namespace flipcheck::shrinking
