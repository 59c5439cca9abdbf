// Follows a format through a text. Both guessing a format and reading with one are built on it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "harness/infer/format.hpp"

namespace flipcheck::infer {

struct Cursor {
  int line = 0;
  /// By field, the latest value in a head, if that could be a count.
  std::vector<std::optional<int>> counts{};

  [[nodiscard]] std::optional<int> count(FieldId field) const { return counts[field.number()]; }

  void take_head(const Part& part, const Text& text) {
    const std::size_t first = part.first_field.number();
    if (counts.size() < first + part.head) counts.resize(first + part.head);
    for (int column = 0; column < part.head; ++column) {
      const Word word = text[text.first_word(line) + column];
      const bool may_count = word.is_integer() && word.units >= 0 && word.units <= INT32_MAX;
      counts[first + column] = may_count ? std::optional<int>(word.units) : std::nullopt;
    }
  }

  /// `size` must have a count. The result is negative if there can be no such list.
  [[nodiscard]] std::int64_t items(const Size& size) const {
    const std::optional<int> value = count(*size.count);
    return value ? std::int64_t{size.times} * *value + size.plus : -1;
  }
};

inline bool line_fits(const Part& part, const Text& text, Cursor& at) {
  if (at.line >= text.lines()) return false;
  const int rest = text.width(at.line) - part.head;
  if (rest < 0) return false;
  if (part.tagged) return true;
  at.take_head(part, text);
  if (!part.array) return rest == 0;
  return !part.array->count || rest == at.items(*part.array);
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
    const bool counted = part.repeats.count.has_value();
    std::int64_t left = counted ? at.items(part.repeats) : 0;
    if (left < 0 || left > text.lines() - at.line) return false;
    std::vector<int> starts{at.line};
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

}  // namespace flipcheck::infer
