// Changes to a document, noted beside it and then written out in one go.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "harness/input/document.hpp"

namespace flipcheck::input {

/// Words keep their identifiers however much is dropped. The document must outlive it.
class Edit {
 public:
  explicit Edit(const Document& document);

  [[nodiscard]] const Document& document() const { return *document_; }
  /// A word as it now stands.
  [[nodiscard]] Word operator[](WordId word) const;
  [[nodiscard]] std::string spelling(WordId word) const;
  [[nodiscard]] bool keeps(WordId word) const { return !word_gone_[document_->index_of(word)]; }
  /// An item of a list of lines.
  [[nodiscard]] bool keeps(const List& list, int item) const;

  /// The word keeps its number of decimals.
  void set(WordId word, Int units);
  void respell(WordId word, std::string_view spelling);

  /// Drops items `from` up to `to`, and leaves the count to the caller. Letters can be dropped only
  /// from a word that has not been respelled.
  void drop(const List& list, Int from, Int to);
  /// Drops the items at the positions `from` up to `to` of a dimension.
  void drop(const Member& member, Int from, Int to);
  /// Lowers the dimension's count, if that is a number.
  void lower_count(const Dimension& dimension, Int by);
  /// Drops the item that a word is in, and the same from parallel lists, and lowers their count.
  void drop_item_of(WordId word);

  /// Lines keep their endings, and words are parted by one space.
  [[nodiscard]] std::string text() const;

 private:
  [[nodiscard]] std::uint32_t start_of_spelling(WordId word) const;
  /// It may have holes.
  [[nodiscard]] std::string_view stored(WordId word) const;

  /// No word holds a blank, so these can stand for a dropped letter and for a spelling's end.
  static constexpr char kHole = ' ';
  static constexpr char kEnd = '\n';

  const Document* document_;
  /// The new spellings, one after another.
  std::string spellings_{kEnd};
  /// For each word up to the last that has a new spelling, where that starts, or 0 if it has none.
  std::vector<std::uint32_t> respelled_;
  std::vector<bool> word_gone_;
  std::vector<bool> line_gone_;
};

}  // namespace flipcheck::input
