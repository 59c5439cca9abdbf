// Follows a format through a text. Both guessing a format and reading with one are built on it.
#pragma once

#include <algorithm>
#include <vector>

#include "harness/input/format.hpp"

namespace flipcheck::on_text {

struct Cursor {
  Id line = 0;
  /// The latest value of each field in a head, or -1 if that could not be a count.
  std::vector<std::int64_t> counts{};

  void take_head(const Part& part, const Text& text) {
    counts.resize(std::max<std::size_t>(counts.size(), part.first_field + part.head));
    for (int column = 0; column < part.head; ++column) {
      const Word& word = text[text.first_word(line) + column];
      const bool may_count = word.is_integer() && word.units >= 0 && word.units <= INT32_MAX;
      counts[part.first_field + column] = may_count ? word.units : -1;
    }
  }

  /// Negative if there can be no such list.
  [[nodiscard]] std::int64_t items(const Size& size) const {
    return counts[size.count] < 0 ? -1 : size.times * counts[size.count] + size.plus;
  }
};

inline bool line_fits(const Part& part, const Text& text, Cursor& at) {
  if (at.line >= text.lines()) return false;
  const int rest = text.width(at.line) - part.head;
  if (rest < 0) return false;
  if (part.tagged) return true;
  at.take_head(part, text);
  if (!part.array) return rest == 0;
  return part.array->count == kNone || rest == at.items(*part.array);
}

/// Moves past `parts`, if the text fits them and `visitor.line(part, line)` accepts each line.
/// `visitor.repeat(part, starts)` is told the line on which each item starts, and the line after.
template <class Visitor>
bool walk(std::span<const Part> parts, const Text& text, Cursor& at, Visitor& visitor) {
  for (const Part& part : parts) {
    if (part.body.empty()) {
      if (!line_fits(part, text, at) || !visitor.line(part, at.line++)) return false;
      continue;
    }
    const bool counted = part.repeats.count != kNone;
    std::int64_t left = counted ? at.items(part.repeats) : 0;
    if (left < 0 || left > text.lines() - at.line) return false;
    std::vector<Id> starts{at.line};
    while (counted ? left-- > 0 : at.line < text.filled_lines() - part.repeats.plus) {
      if (!walk(part.body, text, at, visitor) || at.line == starts.back()) return false;
      starts.push_back(at.line);
    }
    visitor.repeat(part, std::move(starts));
  }
  return true;
}

template <class Visitor>
bool walk_all(std::span<const Part> parts, const Text& text, Visitor& visitor) {
  Cursor at;
  return walk(parts, text, at, visitor) && at.line >= text.filled_lines();
}

}  // namespace flipcheck::on_text
