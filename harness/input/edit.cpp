#include "harness/input/edit.hpp"

#include <algorithm>
#include <iterator>

namespace flipcheck::input {

Edit::Edit(const Document& document)
    : document_(&document), word_gone_(document.words().size()), line_gone_(document.lines()) {}

std::uint32_t Edit::start_of_spelling(WordId word) const {
  const std::uint32_t index = document_->index_of(word);
  return index < respelled_.size() ? respelled_[index] : 0;
}

std::string_view Edit::stored(WordId word) const {
  const std::uint32_t start = start_of_spelling(word);
  if (start == 0) return document_->spelling(word);
  return {&spellings_[start], spellings_.find(kEnd, start) - start};
}

Word Edit::operator[](WordId word) const { return read_word(stored(word)); }

std::string Edit::spelling(WordId word) const {
  std::string letters(stored(word));
  std::erase(letters, kHole);
  return letters;
}

bool Edit::keeps(const List& list, int item) const {
  return list.starts[item] < document_->lines() && !line_gone_[list.starts[item]];
}

void Edit::set(WordId word, Int units) {
  const Word old = (*this)[word];
  if (units != old.units) respell(word, spelled(units, old.decimals));
}

void Edit::respell(WordId word, std::string_view spelling) {
  const std::uint32_t index = document_->index_of(word);
  if (index >= respelled_.size()) respelled_.resize(index + 1);
  respelled_[index] = spellings_.size();
  spellings_.append(spelling).push_back(kEnd);
}

void Edit::drop(const List& list, Int from, Int to) {
  const auto first = static_cast<int>(std::clamp<Int>(from, 0, list.items));
  const auto after = static_cast<int>(std::clamp<Int>(to, first, list.items));
  const auto drop_words = [&](WordId begin, WordId end) {
    std::fill_n(word_gone_.begin() + (begin - document_->words().first), end - begin, true);
  };
  if (first == after) return;
  if (list.of == List::Of::lines) {
    const int top = list.starts[first];
    const int bottom = list.starts[after];
    std::fill(line_gone_.begin() + top, line_gone_.begin() + bottom, true);
    drop_words(document_->first_word(top), document_->first_word(bottom));
  } else if (list.of == List::Of::words) {
    drop_words(list.first + first, list.first + after);
  } else {
    if (start_of_spelling(list.first) == 0) respell(list.first, document_->spelling(list.first));
    std::fill_n(spellings_.begin() + start_of_spelling(list.first) + first, after - first, kHole);
  }
}

void Edit::drop(const Member& member, Int from, Int to) {
  // If the first position goes, the one that takes its place must lose its item instead.
  const int skipped = member.skips_first && from > 0 ? 1 : 0;
  const Int length = member.list->items / member.blocks;
  const auto item_at = [&](Int position) {
    return std::min((position - skipped) * member.times, length);
  };
  for (Int block = 0; block < member.blocks; ++block) {
    drop(*member.list, block * length + item_at(from), block * length + item_at(to));
  }
}

void Edit::lower_count(const Dimension& dimension, Int by) {
  if (!dimension.count) return;
  const WordId count = *dimension.count;
  const auto is_count = [&](const Member& member) {
    return member.list->of == List::Of::letters && member.list->first == count;
  };
  // A string that counts by its length is the first member of its own dimension.
  if (dimension.members.empty() || !is_count(dimension.members[0])) {
    set(count, (*this)[count].units - by);
  }
}

void Edit::drop_item_of(WordId word) {
  const auto [list, item] = document_->item_of(word);
  if (list == nullptr || list->dimension == nullptr || !keeps(word)) return;
  const std::vector<Member>& members = list->dimension->members;
  const Member& own = *std::ranges::find(members, list, &Member::list);
  if (own.times == 0) return;
  const int position = item % (list->items / own.blocks) / own.times + (own.skips_first ? 1 : 0);
  for (const Member& member : members) drop(member, position, position + 1);
  lower_count(*list->dimension, 1);
}

std::string Edit::text() const {
  std::string text;
  for (int line = 0; line < document_->lines(); ++line) {
    if (line_gone_[line]) continue;
    const std::size_t start = text.size();
    for (const WordId word : document_->words_on(line)) {
      if (!keeps(word)) continue;
      const std::string_view letters = stored(word);
      if (letters.find_first_not_of(kHole) == std::string_view::npos) continue;
      if (text.size() > start) text += ' ';
      if (start_of_spelling(word) == 0) {
        text += letters;
      } else {
        std::remove_copy(letters.begin(), letters.end(), std::back_inserter(text), kHole);
      }
    }
    text += document_->ending(line);
  }
  return text;
}

}  // namespace flipcheck::input
