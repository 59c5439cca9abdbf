// Ranges, letters and lengths.
#include "harness/infer/spec_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "harness/base/text.hpp"
#include "harness/infer/rules.hpp"

namespace flipcheck::infer {
namespace {

/// The least power of ten that is at least `value`, spelled as a statement would.
std::string round_above(Real value, int decimals) {
  int zeros = 0;
  for (Real bound = 1; bound < value; bound *= 10) ++zeros;
  const std::string digits = "1" + std::string(zeros, '0');
  if (decimals > 0) return digits + "." + std::string(decimals, '0');
  if (zeros > 18) return "4e18";  // Inference takes a larger number for text.
  return zeros < 4 ? digits : fmt::format("1e{}", zeros);
}

}  // namespace

std::string SpecValues::limits(FieldId id) const {
  const Field& field = model_.field(id);
  if (field.is_text) return letters(id) + length(id);
  if (const std::optional<std::string> labelled = labelling(id)) return *labelled;
  if (!with_rules_ || field.place != Field::Place::array) return range(id);
  // A sorted list that never repeats a value is most often promised to rise strictly.
  const bool is_sorted = sorted(id) == Evidence::likely;
  const bool is_distinct = distinct(id) >= (is_sorted ? Evidence::possible : Evidence::likely);
  return range(id) + (is_sorted ? " sorted" : "") + (is_distinct ? " distinct" : "");
}

std::string SpecValues::seen(FieldId id) const {
  const Field& field = model_.field(id);
  const std::vector<Word> words = words_of(id);
  if (words.empty()) return "never";
  const auto between = [](const std::string& low, const std::string& high) {
    return low == high ? low : low + ".." + high;
  };
  if (field.is_text) {
    const auto [low, high] = std::ranges::minmax(words, {}, &Word::size);
    return "of length " + between(std::to_string(low.size), std::to_string(high.size));
  }
  const auto [low, high] = std::ranges::minmax(words, {}, &Word::number);
  std::string text =
      between(input::spelled(low.units, low.decimals), input::spelled(high.units, high.decimals));
  if (sorted(id) != Evidence::broken) text += " sorted";
  if (distinct(id) != Evidence::broken) text += " distinct";
  return text;
}

std::string SpecValues::range(FieldId id) const {
  const InferredField& field = model_.field(id);
  if (field.times == 0) return "1..10";
  const int decimals = std::ranges::max(words_of(id), {}, &Word::decimals).decimals;
  // A list of very low numbers holds kinds or flags, which go no higher than they were seen to.
  const bool is_kind = field.place != Field::Place::single && field.all_integers &&
                       field.varies() && field.low >= -1 && field.high >= 1 && field.high <= 3 &&
                       field.times > 2 * field.high;
  const Real reach = std::max({field.high, -field.low, Real{2}});
  std::string low = field.low >= 1 ? "1" : "0";
  if (field.low < 0) low = field.low == -1 ? "-1" : "-" + round_above(reach, decimals);
  std::string high =
      is_kind ? std::to_string(static_cast<int>(field.high)) : round_above(reach, decimals);
  if (const std::optional<FieldId> limit = upper_limit(id)) {
    const bool from_zero =
        field.place != Field::Place::single && field.low < 1 && !field.against(*limit).equal;
    high = names_.at(*limit) + (from_zero ? "-1" : "");
  }
  return (ends_range(id) ? names_.at(id - 1) : low) + ".." + high;
}

/// Of several numbers that a field stays within, it takes one that the field reaches, and then the
/// lowest.
std::optional<FieldId> SpecValues::upper_limit(FieldId id) const {
  const InferredField& field = model_.field(id);
  std::vector<FieldId> limits = field.in_scope;
  std::erase_if(limits, [&](FieldId other) {
    const Field& limit = model_.field(other);
    if (!names_.contains(other) || limit.place != Field::Place::single || limit.is_text) {
      return true;
    }
    if (!limit.all_integers || field.against(other).greater) return true;
    // A small number stays within the count of tests, or that of its own lines, by chance.
    if (other == count_of_tests()) return true;
    if (field.place == Field::Place::column && field.size == Size{other}) return true;
    if (field.place == Field::Place::single) return !model_.is_count(other);
    return !model_.is_index(id, other) && !field.against(other).equal;
  });
  if (!with_rules_ || limits.empty() || model_.is_count(id) || field.low < -1) return std::nullopt;
  return std::ranges::min(limits, {}, [&](FieldId count) {
    return std::pair(!field.against(count).equal, model_.field(count).high);
  });
}

std::optional<FieldId> SpecValues::count_of_tests() const {
  const std::vector<Part>& parts = model_.format().parts;
  const bool has_tests = parts.size() == 2 && parts[0].head == 1 && parts[1].body.size() > 1;
  return has_tests ? parts[1].repeats.count : std::nullopt;
}

bool SpecValues::ends_range(FieldId id) const {
  // Random pairs are all in order once in 2^n times.
  constexpr int kEnoughPairs = 6;
  const InferredField& right = model_.field(id);
  if (!with_rules_ || !right.has_left || right.place != Field::Place::column) return false;
  if (!right.is_value() || !model_.field(id - 1).is_value()) return false;
  if (model_.ends_range(id)) return true;
  // The ends of ranges are alike in size, and so some range starts after another's end.
  return right.times >= kEnoughPairs && !right.against(id - 1).less &&
         model_.field(id - 1).high >= right.low && !ends_range(id - 1);
}

std::string SpecValues::letters(FieldId id) const {
  // More of one kind than this, or too few sightings of each, suggest that any of the kind may
  // come.
  constexpr int kMostSpecialLetters = 4, kSightings = 3;
  constexpr std::array<std::string_view, 3> kKinds{"a-z", "A-Z", "0-9"};
  std::bitset<256> alphabet = model_.field(id).alphabet;
  std::int64_t sightings = 0;
  for (const Word& word : words_of(id)) sightings += word.size;
  const bool is_well_known = sightings >= kSightings * static_cast<int>(alphabet.count());
  std::string text;
  for (const std::string_view kind : kKinds) {
    std::string found;
    for (char letter = kind[0]; letter <= kind[2]; ++letter) {
      if (alphabet[letter]) found += letter;
      alphabet.reset(letter);
    }
    const bool is_special =
        found == "01" || (std::ssize(found) <= kMostSpecialLetters && is_well_known);
    text += found.empty() || is_special ? found : std::string(kind);
  }
  for (int code = 0; code < 256; ++code) {
    const std::string sign(1, static_cast<char>(code));
    if (alphabet[code]) text += contains(R"(\]^-,|/;:~)", sign) ? "\\" + sign : sign;
  }
  return "[" + text + "]";
}

std::string SpecValues::length(FieldId id) const {
  // Fewer strings than this are often alike in length by chance.
  constexpr int kEnoughStrings = 3;
  const InferredField& field = model_.field(id);
  if (field.length && names_.contains(*field.length)) return "{" + names_.at(*field.length) + "}";
  const std::vector<Word> words = words_of(id);
  const auto [shortest, longest] = std::ranges::minmax(words, {}, &Word::size);
  if (longest.size == 1) return "";
  if (shortest.size == longest.size && field.times >= kEnoughStrings) {
    return fmt::format("{{{}}}", longest.size);
  }
  for (const FieldId other : field.in_scope) {
    if (!with_rules_ || !names_.contains(other) || other == id || field.times < 2) continue;
    const auto is_always = [&](auto length_by) {
      return Proposals{model_, samples_}.for_each_word(id, [=](const Document& in, WordId word) {
        return in[word].size == length_by(in.in_scope_of(word, other));
      });
    };
    const std::string& name = names_.at(other);
    if (model_.field(other).is_text) {
      if (is_always([](Word text) { return text.size; })) return "{len(" + name + ")}";
      continue;
    }
    if (is_always([](Word count) { return 2 * count.units; })) return "{2*" + name + "}";
    if (is_always([](Word count) { return count.units - 1; })) return "{" + name + "-1}";
  }
  return "{1," + round_above(longest.size, 0) + "}";
}

std::optional<std::string> SpecValues::count(const Size& size, List::Of of, FieldId id) const {
  if (size.count) {
    return (size.times != 1 ? fmt::format("{}*", size.times) : "") + names_.at(*size.count) +
           (size.plus != 0 ? fmt::format("{:+}", size.plus) : "");
  }
  std::set<int> lengths;
  for (const Document& sample : samples_) {
    for (const List& list : sample.lists()) {
      if (list.of == of && list.field == id && list.is_free) lengths.insert(list.items);
    }
  }
  return lengths.size() == 1 ? std::optional(std::to_string(*lengths.begin())) : std::nullopt;
}

std::vector<Word> SpecValues::words_of(FieldId id) const {
  std::vector<Word> words;
  for (const Document& sample : samples_) {
    for (const WordId word : sample.words_of(id)) words.push_back(sample[word]);
  }
  return words;
}

}  // namespace flipcheck::infer
