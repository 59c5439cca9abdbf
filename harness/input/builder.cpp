#include "harness/input/builder.hpp"

#include <algorithm>
#include <map>

namespace flipcheck::input {

Document::Builder::Builder(const InputModel& model, const Text& text)
    : model_(model), document_(text), latest_(model.fields().size()) {
  document_.field_of_.reserve(text.words().size());
}

WordId Document::Builder::next_word() const {
  return document_.words().first + static_cast<int>(document_.field_of_.size());
}

void Document::Builder::add_word(FieldId field) {
  latest_[field.number()] = next_word();
  document_.field_of_.push_back(field.number());
}

void Document::Builder::add_list(List list) {
  if (list.of == List::Of::lines) {
    // The last lines of an input may be missing, if they are blank.
    for (int& start : list.starts) start = std::min(start, document_.lines());
    list.items = static_cast<int>(list.starts.size()) - 1;
    list.first = document_.first_word(list.starts[0]);
  }
  document_.lists_.push_back(std::move(list));
}

void Document::Builder::count_by(FieldId count, Member member) {
  if (const std::optional<WordId> word = latest(count)) {
    links_.push_back({*word, document_.lists_.size() - 1, member});
  }
}

Document::Builder::Checkpoint Document::Builder::checkpoint() const {
  return {document_.field_of_.size(), document_.lists_.size(), links_.size()};
}

void Document::Builder::go_back_to(const Checkpoint& checkpoint) {
  document_.field_of_.resize(checkpoint.words);
  document_.lists_.resize(checkpoint.lists);
  links_.resize(checkpoint.links);
}

Document Document::Builder::finish() && {
  index_words();
  add_counted_dimensions();
  add_free_dimensions();
  for (const Dimension& dimension : document_.dimensions_) {
    for (const Member& member : dimension.members) {
      List& list = document_.lists_[member.list - document_.lists_.data()];
      if (list.dimension == nullptr) list.dimension = &dimension;
    }
  }
  return std::move(document_);
}

void Document::Builder::index_words() {
  document_.words_of_.resize(latest_.size());
  for (const WordId word : document_.words()) {
    document_.words_of_[document_.field_of(word).number()].push_back(word);
  }
  document_.owners_.resize(document_.words().size());
  for (std::uint32_t lists = 0; const List& list : document_.lists_) {
    ++lists;
    if (list.of != List::Of::words && !list.has_columns) continue;
    // An array on a repeated line came first, and keeps its words.
    const auto first = document_.owners_.begin() + (list.first - document_.words().first);
    std::replace(first, first + document_.words_in(list).size(), 0U, lists);
  }
}

/// Any single integer gets a dimension, as it may turn out to be a number of vertices.
void Document::Builder::add_counted_dimensions() {
  // The sum of two sizes must not overflow.
  constexpr Int kLargestSize = Int{1} << 61;
  std::vector<Dimension>& dimensions = document_.dimensions_;
  for (const FieldId id : model_.fields()) {
    const Field& field = model_.field(id);
    if (!field.counts && (field.place != Field::Place::single || field.is_text)) continue;
    for (const WordId word : document_.words_of(id)) {
      const Word count = document_[word];
      if (!field.counts && !count.is_integer()) continue;
      const Int size = field.is_text ? count.size : std::clamp<Int>(count.units, 0, kLargestSize);
      dimensions.push_back({word, id, static_cast<std::int64_t>(size)});
    }
  }
  const auto is_before = [](const Dimension& a, const Dimension& b) { return *a.count < *b.count; };
  std::sort(dimensions.begin(), dimensions.end(), is_before);
  for (Link& link : links_) {
    link.member.list = &document_.lists_[link.list];
    std::lower_bound(dimensions.begin(), dimensions.end(), Dimension{link.count}, is_before)
        ->members.push_back(link.member);
  }
}

/// Two strings, or the rows of a grid, may have to be of one length though no number gives it. So
/// free lists of one length share a dimension, besides having one each.
void Document::Builder::add_free_dimensions() {
  std::map<int, std::vector<Member>> by_length;
  for (const List& list : document_.lists_) {
    if (!list.is_free) continue;
    document_.dimensions_.push_back({std::nullopt, list.field, list.items, {{&list}}});
    if (list.of != List::Of::lines) by_length[list.items].push_back({&list});
  }
  for (auto& [length, members] : by_length) {
    if (members.size() < 2) continue;
    const FieldId field = members[0].list->field;
    document_.dimensions_.push_back({std::nullopt, field, length, std::move(members)});
  }
}

}  // namespace flipcheck::input
