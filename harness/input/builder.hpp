// Makes a Document from what a reader finds as it goes through a text from left to right.
#pragma once

#include <optional>
#include <vector>

#include "harness/input/model.hpp"

namespace flipcheck::input {

class Document::Builder {
 public:
  /// How much has been added.
  struct Checkpoint {
    std::size_t words;
    std::size_t lists;
    std::size_t links;
  };

  Builder(const InputModel& model, const Text& text);

  [[nodiscard]] WordId next_word() const;
  [[nodiscard]] std::optional<WordId> latest(FieldId field) const {
    return latest_[field.number()];
  }
  /// Says which field the next word is of.
  void add_word(FieldId field);
  /// A list of lines comes after the lists inside it.
  void add_list(List list);
  /// Makes the last list a member of the dimension of the latest word of `count`.
  void count_by(FieldId count, Member member);

  /// For a reader that tries one kind of line, and then another.
  [[nodiscard]] Checkpoint checkpoint() const;
  void go_back_to(const Checkpoint& checkpoint);

  /// Each word of the text must have been added.
  Document finish() &&;

 private:
  struct Link {
    WordId count;
    std::size_t list;
    Member member;
  };

  void index_words();
  void add_counted_dimensions();
  void add_free_dimensions();

  const InputModel& model_;
  Document document_;
  std::vector<std::optional<WordId>> latest_;
  std::vector<Link> links_;
};

}  // namespace flipcheck::input
