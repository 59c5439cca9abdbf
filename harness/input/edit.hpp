// Changes to a document, noted beside it and then written out in one go.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/input/document.hpp"

namespace flipcheck::on_text {

class Edit {
 public:
  explicit Edit(const Document& document);

  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] std::int64_t units(Id word) const { return units_[word]; }
  [[nodiscard]] bool keeps(Id word) const {
    return !word_gone_[word] && !line_gone_[document_[word].line];
  }

  void set(Id word, std::int64_t units) { units_[word] = units; }
  void respell(Id word, std::string spelling);
  /// Drops items `from` up to `to`, and leaves the count to the caller.
  void drop(const List& list, int from, int to);
  /// Drops the item that a word is in, and the same from parallel lists, and lowers their count.
  void drop_item_of(Id word);

  [[nodiscard]] std::string text() const;

 private:
  void append(std::string& text, Id word) const;

  /// Stands for a letter that was dropped, since no word holds a space.
  static constexpr char kHole = ' ';

  const Document& document_;
  std::vector<std::int64_t> units_;
  std::vector<bool> word_gone_;
  std::vector<bool> line_gone_;
  std::map<Id, std::string> respelled_;
};

}  // namespace flipcheck::on_text
