#include "harness/input/document.hpp"

#include <algorithm>

namespace flipcheck::input {

std::span<const WordId> Document::words_of(FieldId field, const Dimension& dimension) const {
  const std::span<const WordId> all = words_of(field);
  if (!dimension.count) return all;
  const auto from_line_of = [&](WordId count) {
    return std::lower_bound(all.begin(), all.end(), first_word(line_of(count)));
  };
  const std::span<const WordId> counts = words_of(dimension.field);
  const auto next = std::upper_bound(counts.begin(), counts.end(), *dimension.count);
  return {from_line_of(*dimension.count), next == counts.end() ? all.end() : from_line_of(*next)};
}

std::vector<std::span<const WordId>> Document::runs_of(FieldId field) const {
  std::vector<std::span<const WordId>> runs;
  for (std::span<const WordId> rest = words_of(field); !rest.empty();) {
    std::size_t size = 1;
    const std::uint32_t owner = owners_[index_of(rest[0])];
    while (owner != 0 && size < rest.size() && owners_[index_of(rest[size])] == owner) ++size;
    runs.push_back(rest.first(size));
    rest = rest.subspan(size);
  }
  return runs;
}

Word Document::in_scope_of(WordId word, FieldId field) const {
  const std::span<const WordId> all = words_of(field);
  // The n of an input with one test needs no search.
  if (all.size() == 1) return (*this)[all[0]];
  const auto later = std::lower_bound(all.begin(), all.end(), first_word(line_of(word) + 1));
  return later == all.begin() ? Word() : (*this)[later[-1]];
}

std::pair<const List*, int> Document::item_of(WordId word) const {
  const std::uint32_t owner = owners_[index_of(word)];
  if (owner == 0) return {nullptr, 0};
  const List& list = lists_[owner - 1];
  return {&list, list.of == List::Of::words ? word - list.first : line_of(word) - list.starts[0]};
}

IdRange<WordId> Document::words_in(const List& list) const {
  if (list.of == List::Of::lines) return {list.first, first_word(list.starts.back())};
  return {list.first, list.first + (list.of == List::Of::words ? list.items : 1)};
}

}  // namespace flipcheck::input
