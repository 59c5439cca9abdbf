#include "harness/input/edit.hpp"

#include <algorithm>
#include <iterator>

namespace flipcheck::on_text {

Edit::Edit(const Document& document)
    : document_(document),
      units_(document.words()),
      word_gone_(document.words()),
      line_gone_(document.lines()) {
  for (Id word = 0; word < document.words(); ++word) units_[word] = document[word].units;
}

void Edit::respell(Id word, std::string spelling) { respelled_[word] = std::move(spelling); }

void Edit::drop(const List& list, int from, int to) {
  from = std::clamp(from, 0, list.items);
  to = std::clamp(to, from, list.items);
  if (list.of == List::Of::lines) {
    std::fill(line_gone_.begin() + list.starts[from], line_gone_.begin() + list.starts[to], true);
  } else if (list.of == List::Of::words) {
    std::fill_n(word_gone_.begin() + list.word + from, to - from, true);
  } else {
    std::string& letters =
        respelled_.try_emplace(list.word, document_.spelling(list.word)).first->second;
    std::fill_n(letters.begin() + from, to - from, kHole);
  }
}

void Edit::drop_item_of(Id word) {
  const auto [own, item] = document_.item_of(word);
  if (own == nullptr || !keeps(word)) return;
  const Axis& axis = document_.axes()[own->axis];
  const int position = item / own->size.times;
  for (const Id id : axis.lists) {
    const List& list = document_.lists()[id];
    drop(list, position * list.size.times, (position + 1) * list.size.times);
  }
  if (axis.count != kNone) --units_[axis.count];
}

void Edit::append(std::string& text, Id word) const {
  if (const auto found = respelled_.find(word); found != respelled_.end()) {
    std::ranges::remove_copy(found->second, std::back_inserter(text), kHole);
  } else if (units_[word] != document_[word].units) {
    append_number(text, units_[word], document_[word].decimals);
  } else {
    text += document_.spelling(word);
  }
}

std::string Edit::text() const {
  std::string text;
  for (Id line = 0; line < document_.lines(); ++line) {
    if (line_gone_[line]) continue;
    const std::size_t start = text.size();
    for (Id word = document_.first_word(line); word < document_.first_word(line + 1); ++word) {
      if (word_gone_[word]) continue;
      if (text.size() > start) text += ' ';
      append(text, word);
    }
    text += document_.ending(line);
  }
  return text;
}

}  // namespace flipcheck::on_text
