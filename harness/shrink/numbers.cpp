// Passes that make numbers smaller. Those that move many at once go first: lowering one at a time
// creeps, where the failure depends on how they compare.
#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <map>

#include "harness/shrink/lower_integer.hpp"
#include "harness/shrink/passes.hpp"

namespace flipcheck::shrinking {
namespace {

using Fields = std::vector<FieldId>;
using input::magnitude_of, input::Real;

/// Whether it is a value that is neither a position nor a number of vertices.
bool is_quantity(const InputModel& model, FieldId field) {
  return model.field(field).is_value() && model.field(field).indexes.empty() &&
         !model.is_count(field);
}

/// Fields that may have to move as one: all quantities, all values, those of like size (an array
/// and its updates), and then each alone.
std::vector<Fields> field_groups(const InputModel& model) {
  Fields quantities;
  Fields values;
  std::map<std::size_t, Fields> by_digits;
  for (const FieldId field : model.fields()) {
    if (model.field(field).is_value()) values.push_back(field);
    if (!is_quantity(model, field)) continue;
    quantities.push_back(field);
    // Halving puts a limit of 1e9 in one group with the numbers just below it.
    const auto half = static_cast<Int>(std::abs(model.field(field).high) / 2);
    by_digits[input::spelled(half).size()].push_back(field);
  }
  std::vector<Fields> groups;
  const auto add = [&](const Fields& group) {
    if (!group.empty() && std::ranges::count(groups, group) == 0) groups.push_back(group);
  };
  add(quantities);
  add(values);
  for (const auto& [digits, fields] : by_digits) add(fields);
  for (const FieldId field : values) add({field});
  return groups;
}

std::vector<WordId> numbers_in(const Revision& input, const Fields& fields) {
  std::vector<WordId> words;
  for (const FieldId field : fields) {
    std::ranges::copy_if(input.document().words_of(field), std::back_inserter(words),
                         [&](WordId word) { return input[word].is_number; });
  }
  return words;
}

/// `words` are equal, and stay so.
void lower_equals(Revision& input, std::span<const WordId> words) {
  lower_integer(input[words[0]].units, 0, [&](Int units) {
    return input.offer(words, [&](const Word& /*word*/) { return units; });
  });
}

/// Sets ever shorter stretches to `least`, which leaves the few numbers that matter.
void flatten(Revision& input, std::span<const WordId> words, Real least) {
  // So few are as quickly lowered one by one.
  constexpr std::size_t kFew = 8;
  const auto flat = [&](const Word& word) { return word.units_of(least); };
  const auto is_flat = [&](WordId word) { return input[word].number() == least; };
  if (std::ranges::all_of(words, is_flat) || input.offer(words, flat) || words.size() <= kFew) {
    return;
  }
  flatten(input, words.last(words.size() / 2), least);
  flatten(input, words.first(words.size() - words.size() / 2), least);
}

std::pair<Int, Int> lowest_and_highest(const Revision& input, std::span<const WordId> words) {
  std::pair<Int, Int> ends(input[words[0]].units, input[words[0]].units);
  for (const WordId word : words) {
    const Int units = input[word].units;
    ends = {std::min(ends.first, units), std::max(ends.second, units)};
  }
  return ends;
}

/// Remainders are as varied as the numbers were. With even moduli they keep their parity, and with
/// 2 added they stay positive and have one digit, or two.
void keep_remainders(Revision& input, std::span<const WordId> words) {
  for (const int modulus : {2, 8, 98}) {
    const auto [low, high] = lowest_and_highest(input, words);
    if (std::max(-low, high) <= modulus + 1) return;
    const auto remainder = [&](const Word& word) {
      return word.units % modulus + (word.units > 0 ? 2 : 0);
    };
    if (input.offer(words, remainder)) return;
  }
}

/// Keeps the differences between them.
void shift_down(Revision& input, std::span<const WordId> words) {
  for (const int least : {0, 1, 2}) {
    const Int excess = lowest_and_highest(input, words).first - least;
    if (input.offer(words, [&](const Word& word) { return word.units - excess; })) return;
  }
}

void divide(Revision& input, std::span<const WordId> words) {
  for (const int divisor : {1'000'000, 1000, 10, 2}) {
    // It rounds away from zero, which the statement may not allow.
    const auto divided = [&](const Word& word) {
      return (word.units + (word.units < 0 ? 1 - divisor : divisor - 1)) / divisor;
    };
    while (input.offer(words, divided)) continue;
  }
}

/// Tries no decimals at all, and then ever more of them.
void shorten_decimals(Revision& input, std::span<const WordId> words) {
  for (const int decimals : {0, 1, 2, 4, 8}) {
    const auto is_longer = [&](WordId word) { return input[word].decimals > decimals; };
    const auto shorten = [&](Edit& edit) {
      for (const WordId word : words) {
        if (!is_longer(word)) continue;
        const Int units = input[word].units / input::power_of_ten(input[word].decimals - decimals);
        edit.respell(word, input::spelled(units, decimals));
      }
    };
    if (std::ranges::none_of(words, is_longer) || input.offer(shorten)) return;
  }
}

}  // namespace

void lower_together(Draft& draft) {
  Revision input(draft);
  for (const Fields& fields : field_groups(draft.model())) {
    const std::vector<WordId> words = numbers_in(input, fields);
    if (words.empty()) continue;
    if (input.offer(words, [](const Word& /*word*/) { return 0; })) continue;
    if (input.offer(words, [](const Word& word) { return word.units_of(1); })) continue;
    keep_remainders(input, words);
    input.offer(words, [](const Word& word) { return magnitude_of(word.units); });
    shift_down(input, words);
    divide(input, words);
  }
}

/// Ranks keep every comparison, and signed ranks keep every sign too.
void compress_values(Draft& draft) {
  Revision input(draft);
  for (const Fields& fields : field_groups(draft.model())) {
    const std::vector<WordId> words = numbers_in(input, fields);
    std::vector<Real> values;
    values.reserve(words.size());
    for (const WordId word : words) values.push_back(input[word].number());
    std::ranges::sort(values);
    values.erase(std::unique(values.begin(), values.end()), values.end());
    const auto rank = [&](Real value) {
      return static_cast<Real>(std::ranges::lower_bound(values, value) - values.begin());
    };
    const auto ranks_from = [&](int least) {
      return input.offer(
          words, [&](const Word& word) { return word.units_of(rank(word.number()) + least); });
    };
    if (std::ranges::any_of(std::array{0, 1, 2}, ranks_from)) continue;
    const bool has_zero = std::ranges::binary_search(values, 0);
    input.offer(words, [&](const Word& word) {
      return word.units_of(rank(word.number()) - rank(0) + (word.units > 0 && !has_zero ? 1 : 0));
    });
  }
}

void drop_decimals(Draft& draft) {
  Revision input(draft);
  for (const FieldId field : draft.model().fields()) {
    if (draft.model().field(field).all_integers) continue;
    const std::vector<WordId> words = numbers_in(input, {field});
    shorten_decimals(input, words);
    for (const WordId& word : words) shorten_decimals(input, {&word, 1});
  }
}

void lower_each(Draft& draft) {
  Revision input(draft);
  Fields values;
  for (const FieldId id : draft.model().fields()) {
    const Field& field = draft.model().field(id);
    if (field.is_value()) values.push_back(id);
    if (is_quantity(draft.model(), id)) {
      flatten(input, numbers_in(input, {id}), field.low <= 0 ? 0 : 1);
    }
  }
  std::map<Int, std::vector<WordId>, std::greater<>> equals;
  const std::vector<WordId> words = numbers_in(input, values);
  for (const WordId word : words) equals[input[word].units].push_back(word);
  for (const auto& [units, same] : equals) {
    if (same.size() > 1) lower_equals(input, same);
  }
  for (const WordId& word : words) lower_equals(input, {&word, 1});
}

/// It saves no bytes, but "1 2 / 1 3" reads better than "3 1 / 1 2".
void swap_into_order(Draft& draft) {
  // These reach the same column of the next line, and keep the runs to a few dozen.
  constexpr int kFurthest = 4, kMostWords = 40;
  if (draft.document()->words().size() > kMostWords) return;
  Revision input(draft);
  const auto words = input.document().words();
  const auto is_value = [&](WordId word) { return input.field_of(word).is_value(); };
  for (const WordId a : words) {
    for (const WordId b : input::IdRange<WordId>{a + 1, std::min(a + 1 + kFurthest, words.after)}) {
      if (!is_value(a) || !is_value(b) || input[a].number() <= input[b].number()) continue;
      input.offer([&](Edit& edit) {
        edit.respell(a, input.spelling(b));
        edit.respell(b, input.spelling(a));
      });
    }
  }
}

}  // namespace flipcheck::shrinking
