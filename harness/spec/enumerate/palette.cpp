#include "harness/spec/enumerate/palette.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "harness/spec/scanner.hpp"

namespace flipcheck::spec {
namespace {

/// Finds the fields whose range is narrow while the sizes are small, as that of l=1..n is.
SlotSet indices_of(const Spec& spec) {
  constexpr Int kSmallSize = 3;
  constexpr Int kNarrow = 64;
  Slots small = spec.widest;
  SlotSet indices;
  for (std::size_t slot = 0; slot < spec.fields.size(); ++slot) {
    const Field& field = spec.fields[slot];
    const Range range = field.range(small);
    small[slot] = adds_to_total(field) ? Range{range.least, range.nearest(range.least + kSmallSize)}
                                       : field.total(small);
    // The items of a[n]=1..n are values: two or three of them make far longer arrays affordable.
    const bool may_index = !field.count || field.distinct || field.parents;
    indices[slot] = field.is_vertex || (field.bounded_by && may_index && range.size() <= kNarrow);
  }
  return indices;
}

std::vector<Range> numbers_near(const Range& range, int near_zero, int near_bounds) {
  const Int first =
      std::max(range.least, std::min<Int>(-(near_zero - 1) / 2, range.most - near_zero + 1));
  const Range middle{first, std::min(range.most, first + near_zero - 1)};
  std::vector<Range> parts{{range.least, std::min(middle.least, range.least + near_bounds) - 1},
                           middle,
                           {std::max(middle.most, range.most - near_bounds) + 1, range.most}};
  std::erase_if(parts, [](const Range& part) { return part.empty(); });
  return parts;
}

/// A set's members are chosen as if they were next to each other, with zero at the first that is
/// not negative.
std::vector<Range> members_near(const Field& field, int near_zero, int near_bounds) {
  std::vector<Int> members = field.members;
  members.erase(std::unique(members.begin(), members.end()), members.end());
  const auto zero = std::lower_bound(members.begin(), members.end(), 0);
  std::vector<Range> chosen;
  for (const Range& part :
       numbers_near({members.begin() - zero, members.end() - zero - 1}, near_zero, near_bounds)) {
    for (Int rank = part.least; rank <= part.most; ++rank) {
      chosen.push_back(only(zero[static_cast<int>(rank)]));
    }
  }
  return chosen;
}

std::vector<Range> numbers_of(const Field& field, bool is_value, int near_zero, int near_bounds) {
  if (!field.members.empty()) {
    const int all = static_cast<int>(field.members.size());
    return members_near(field, is_value ? near_zero : all, near_bounds);
  }
  return is_value ? numbers_near(field.widest, near_zero, near_bounds) : std::vector{field.widest};
}

/// Takes the first of each kind before the second of any, so two of [a-zA-Z] are "Aa".
std::string first_letters(const std::string& letters, int count) {
  const auto rank = [](char letter) {
    if (is_digit(letter)) return letter - '0';
    return is_letter(letter) ? letter - (letter < 'a' ? 'A' : 'a') : 0;
  };
  std::string chosen = letters;
  std::stable_sort(chosen.begin(), chosen.end(), [&](char a, char b) { return rank(a) < rank(b); });
  chosen = chosen.substr(0, count);
  std::sort(chosen.begin(), chosen.end());
  return chosen;
}

std::string total_in_words(const Spec& spec) {
  std::vector<std::string> terms;
  for (int slot = 0; slot < std::ssize(spec.fields); ++slot) {
    const Field& field = spec.fields[slot];
    if (!adds_to_total(field)) continue;
    const bool recurs = field.count || spec.is_in_a_repeat(slot);
    terms.push_back(recurs ? "sum(" + field.label() + ")" : field.label());
  }
  return fmt::format("{}", fmt::join(terms, " + "));
}

std::string entry_in_words(const Field& field, const Palette::Entry& entry) {
  if (field.kind == Field::Kind::string) {
    return entry.initials == entry.letters
               ? fmt::format("made of [{}]", entry.letters)
               : fmt::format("made of [{}] after one of [{}]", entry.letters, entry.initials);
  }
  std::vector<std::string> parts;
  for (const Range& part : entry.numbers) {
    parts.push_back(spelled(part.least, field.places()));
    if (field.members.empty()) parts.back() += ".." + spelled(part.most, field.places());
  }
  if (!field.members.empty()) return fmt::format("in {{{}}}", fmt::join(parts, ","));
  return fmt::format("in {}", fmt::join(parts, " or "));
}

}  // namespace

bool adds_to_total(const Field& field) {
  return field.is_size && !field.is_exact && field.widest.least >= 0 && field.widest.size() > 1;
}

bool Palette::Entry::holds(Int number) const {
  return std::any_of(numbers.begin(), numbers.end(),
                     [&](const Range& part) { return part.holds(number); });
}

Palette::Palette(const Spec& spec, int near_zero, int near_bounds) {
  const SlotSet indices = indices_of(spec);
  for (const Field& field : spec.fields) {
    const bool is_value = field.kind == Field::Kind::number && !field.is_exact &&
                          !adds_to_total(field) && !indices[entries.size()];
    entries.push_back({numbers_of(field, is_value, near_zero, near_bounds),
                       first_letters(field.initials, near_zero),
                       first_letters(field.letters, near_zero)});
    const Int numbers = field.members.empty() ? field.widest.size() : std::ssize(field.members);
    const auto letters = std::max(std::ssize(field.initials), std::ssize(field.letters));
    is_partial = is_partial || (is_value && numbers > near_zero) ||
                 (field.words.empty() && letters > near_zero);
  }
}

std::string claim_of(const Spec& spec, const Palette& palette, Int total, const Cutoffs& cutoffs) {
  // Names that have the same values share a phrase, as in "x, y in 1..3".
  std::vector<std::pair<std::string, std::vector<std::string>>> groups;
  bool has_reals = false;
  for (std::size_t slot = 0; slot < spec.fields.size(); ++slot) {
    const Field& field = spec.fields[slot];
    has_reals = has_reals || field.places() > 0;
    if (!cutoffs.values[slot]) continue;
    const std::string values = entry_in_words(field, palette.entries[slot]);
    const auto group = std::find_if(groups.begin(), groups.end(),
                                    [&](const auto& other) { return other.first == values; });
    if (group == groups.end()) {
      groups.push_back({values, {field.name}});
    } else if (std::count(group->second.begin(), group->second.end(), field.name) == 0) {
      group->second.push_back(field.name);
    }
  }
  std::vector<std::string> phrases;
  if (cutoffs.total) phrases.push_back(total_in_words(spec) + " ≤ " + spelled(total));
  for (const auto& [values, names] : groups) {
    phrases.push_back(fmt::format("{} {}", fmt::join(names, ", "), values));
  }
  // The spec also allows 0.5 for 0.50, which no walk prints.
  if (has_reals) phrases.emplace_back("all decimals written out");
  return phrases.empty() ? "every input that the spec allows"
                         : fmt::format("every input with {}", fmt::join(phrases, " and "));
}

}  // namespace flipcheck::spec
