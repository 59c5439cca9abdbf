// A text as one format reads it: the words of each field, the lists, and what counts them.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "harness/input/format.hpp"

namespace flipcheck::on_text {

struct List {
  enum class Of { lines, words, letters };

  Of of = Of::lines;
  /// The first field of an item.
  Id field = kNone;
  Size size{};
  int items = 0;
  /// The first word of an array, or the word that holds the letters.
  Id word = kNone;
  /// The line on which each item starts, and the line after the last.
  std::vector<Id> starts{};
  Id axis = kNone;
};

/// A count with every list that it sizes, so that parallel arrays, or all the rows of a grid, lose
/// the same positions. A number of vertices may have no list, and a list may have no count.
struct Axis {
  Id count = kNone;
  std::int64_t size = 0;
  std::vector<Id> lists{};
  /// The count's field, or else the list's.
  Id field = kNone;
};

class Document : public Text {
 public:
  /// Nothing if the text does not fit.
  static std::optional<Document> read(const Format& format, Text text);

  [[nodiscard]] std::span<const Id> words_of(Id field) const { return words_of_[field]; }
  /// Those that come under the axis's count, and not under the same count in another case.
  [[nodiscard]] std::span<const Id> words_of(Id field, const Axis& axis) const;
  /// The field's words in runs, one for each list that holds some.
  [[nodiscard]] std::vector<std::span<const Id>> runs_of(Id field) const;
  [[nodiscard]] Id field_of(Id word) const { return field_of_[word]; }
  /// The word of `field` that applies to `word`: the latest, up to the end of its line.
  [[nodiscard]] Id in_scope_of(Id word, Id field) const;

  [[nodiscard]] const std::vector<List>& lists() const { return lists_; }
  /// Those with a count come first, in the order of the text.
  [[nodiscard]] const std::vector<Axis>& axes() const { return axes_; }
  /// The array or the repeated line that a word is in, if any, and its place there.
  [[nodiscard]] std::pair<const List*, int> item_of(Id word) const;

 private:
  struct Recorder;

  explicit Document(Text text) : Text(std::move(text)) {}
  void find_axes(const Format& format);
  void join_equal_lists();

  std::vector<std::vector<Id>> words_of_;
  std::vector<Id> field_of_;
  std::vector<Id> list_of_;
  std::vector<List> lists_;
  std::vector<Axis> axes_;
};

/// Those that fit.
std::vector<Document> read_all(const Format& format, std::span<const Text> texts);

}  // namespace flipcheck::on_text
