#include "harness/input/document.hpp"

#include <algorithm>
#include <map>

#include "harness/input/walk.hpp"

namespace flipcheck::on_text {

struct Document::Recorder {
  const Format& format;
  Document& into;

  bool line(const Part& part, Id line) {
    const Id first = into.first_word(line);
    const int width = into.width(line);
    const Variant* variant = part.tagged ? part.variant_for(into.spelling(first)) : nullptr;
    if (part.tagged && (variant == nullptr || variant->width != width)) return false;
    for (int column = 0; column < width; ++column) {
      const Id field = part.tagged && column > 0 ? variant->first_field + column - 1
                                                 : part.first_field + std::min(column, part.head);
      record(first + column, field);
    }
    if (part.array) {
      const Id field = part.first_field + part.head;
      add({List::Of::words, field, *part.array, width - part.head, first + part.head});
      own(first + part.head, first + width);
    }
    return true;
  }

  void repeat(const Part& part, std::vector<Id> starts) {
    const Id first = into.first_word(starts.front());
    const Id end = into.first_word(starts.back());
    const int items = static_cast<int>(starts.size()) - 1;
    add({List::Of::lines, part.body[0].first_field, part.repeats, items, kNone, std::move(starts)});
    if (part.repeats_one_line()) own(first, end);
  }

  void record(Id word, Id id) {
    into.field_of_[word] = id;
    into.words_of_[id].push_back(word);
    const Field& field = format.fields[id];
    if (field.is_text) {
      add({List::Of::letters, id, {field.length}, static_cast<int>(into[word].size), word});
    }
  }

  /// Until there are axes, a list's `axis` is the word that counts it.
  void add(List list) {
    const Id count = list.size.count;
    if (count != kNone && list.of != List::Of::letters) list.axis = into.words_of_[count].back();
    into.lists_.push_back(std::move(list));
  }

  void own(Id first, Id end) {
    std::replace(into.list_of_.begin() + first, into.list_of_.begin() + end, kNone,
                 static_cast<Id>(into.lists_.size()) - 1);
  }
};

std::optional<Document> Document::read(const Format& format, Text text) {
  Document document(std::move(text));
  document.words_of_.resize(format.fields.size());
  document.field_of_.resize(document.words());
  document.list_of_.resize(document.words(), kNone);
  Recorder recorder{format, document};
  if (!walk_all(format.parts, document, recorder)) return std::nullopt;
  for (List& list : document.lists_) {
    if (list.of != List::Of::letters || list.size.count == kNone) continue;
    list.axis = document.in_scope_of(list.word, list.size.count);
    if (document[list.axis].units != list.items) return std::nullopt;
  }
  document.find_axes(format);
  document.join_equal_lists();
  return document;
}

void Document::find_axes(const Format& format) {
  for (Id word = 0; word < words(); ++word) {
    const Field& field = format.fields[field_of(word)];
    const bool may_count = field.place == Field::Place::single && (*this)[word].is_integer();
    if (field.counts != kNone || may_count) {
      axes_.push_back({word, (*this)[word].units, {}, field_of(word)});
    }
  }
  const auto counted = std::ssize(axes_);
  for (Id id = 0; id < std::ssize(lists_); ++id) {
    List& list = lists_[id];
    if (list.axis == kNone) {
      list.axis = static_cast<Id>(axes_.size());
      axes_.push_back({kNone, list.items, {}, list.field});
    } else {
      const auto first = axes_.begin();
      list.axis =
          std::ranges::lower_bound(first, first + counted, list.axis, {}, &Axis::count) - first;
    }
    axes_[list.axis].lists.push_back(id);
  }
}

/// Two strings, or the rows of a grid, may have to be of one length though no number gives it.
void Document::join_equal_lists() {
  std::map<int, std::vector<Id>> by_size;
  for (Id id = 0; id < std::ssize(lists_); ++id) {
    const List& list = lists_[id];
    if (list.size.count == kNone && list.of != List::Of::lines) by_size[list.items].push_back(id);
  }
  for (const auto& [size, lists] : by_size) {
    if (lists.size() > 1) axes_.push_back({kNone, size, lists, lists_[lists[0]].field});
  }
}

std::span<const Id> Document::words_of(Id field, const Axis& axis) const {
  const auto line_start = [&](Id word) { return first_word((*this)[word].line); };
  const std::span<const Id> counts = words_of(axis.field);
  const auto next = std::ranges::upper_bound(counts, axis.count);
  const std::span<const Id> all = words_of(field);
  return {std::ranges::lower_bound(all, line_start(axis.count)),
          next == counts.end() ? all.end() : std::ranges::lower_bound(all, line_start(*next))};
}

std::vector<std::span<const Id>> Document::runs_of(Id field) const {
  std::vector<std::span<const Id>> runs;
  for (std::span<const Id> rest = words_of(field); !rest.empty();) {
    std::size_t size = 1;
    const Id list = list_of_[rest[0]];
    while (list != kNone && size < rest.size() && list_of_[rest[size]] == list) ++size;
    runs.push_back(rest.first(size));
    rest = rest.subspan(size);
  }
  return runs;
}

Id Document::in_scope_of(Id word, Id field) const {
  const std::vector<Id>& all = words_of_[field];
  if (all.size() == 1) return all[0];
  return *std::prev(std::ranges::lower_bound(all, first_word((*this)[word].line + 1)));
}

std::pair<const List*, int> Document::item_of(Id word) const {
  if (list_of_[word] == kNone) return {nullptr, 0};
  const List& list = lists_[list_of_[word]];
  return {&list,
          list.of == List::Of::words ? word - list.word : (*this)[word].line - list.starts[0]};
}

std::vector<Document> read_all(const Format& format, std::span<const Text> texts) {
  std::vector<Document> documents;
  for (const Text& text : texts) {
    if (auto document = Document::read(format, text)) documents.push_back(std::move(*document));
  }
  return documents;
}

}  // namespace flipcheck::on_text
