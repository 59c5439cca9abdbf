// A text as one model reads it: the words of each field, the lists, and what counts them.
//
//     3 2         The dimension of n has two members, the lists a and b, so that both lose the
//     5 1 4       same positions when n falls. The dimension of q has one, the list of lines.
//     2 2 9       The field l has the words "1" and "2", and its Field says that they index n.
//     1 3
//     2 2
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "harness/input/field.hpp"
#include "harness/input/text.hpp"

namespace flipcheck::input {

class InputModel;
struct Dimension;

struct List {
  enum class Of : std::uint8_t { lines, words, letters };

  Of of = Of::lines;
  /// The first field of an item.
  FieldId field{};
  int items = 0;
  /// Its first word, or the word that holds its letters.
  WordId first{};
  /// Whether it may have any length. Otherwise counts give its length, or the statement does.
  bool is_free = false;
  /// For lines: whether each item is one line, whose words are then columns.
  bool has_columns = false;
  /// For lines: the model's own name for the repeat that they follow.
  int repeat = 0;
  /// For lines: the line on which each item starts, and the line after the last.
  std::vector<int> starts{};
  /// The first that it is a member of. It is null if the statement fixes the list's length.
  const Dimension* dimension = nullptr;
};

/// How the items of a list answer to the positions of a dimension.
struct Member {
  const List* list = nullptr;
  /// Each position has this many items in a row: 2 in a[2*n], and m for the n of a[n*m].
  int times = 1;
  /// The list is this many blocks, and each has all the positions: n for the m of a[n*m].
  int blocks = 1;
  /// Whether the first position has no item, as the root has none among n - 1 parents.
  bool skips_first = false;
};

/// A count with every list that it sizes. A number of vertices may have no list, and a free list
/// has no count.
struct Dimension {
  /// A number, or a string that counts by its length.
  std::optional<WordId> count{};
  /// The count's field, or else the list's.
  FieldId field{};
  std::int64_t size = 0;
  std::vector<Member> members{};
};

/// It never changes. Its lists and dimensions point at each other, so it cannot be copied.
class Document : public Text {
 public:
  class Builder;

  Document(Document&&) = default;
  Document& operator=(Document&&) = default;

  [[nodiscard]] FieldId field_of(WordId word) const { return FieldId(field_of_[index_of(word)]); }
  [[nodiscard]] std::span<const WordId> words_of(FieldId field) const {
    return words_of_[field.number()];
  }
  /// Those that come under the dimension's count, and not under the same count in another test.
  [[nodiscard]] std::span<const WordId> words_of(FieldId field, const Dimension& dimension) const;
  /// The field's words in runs, one for each list that holds some.
  [[nodiscard]] std::vector<std::span<const WordId>> runs_of(FieldId field) const;
  /// The value of `field` that applies to `word`: the latest, up to the end of the word's line.
  [[nodiscard]] Word in_scope_of(WordId word, FieldId field) const;

  [[nodiscard]] const std::vector<List>& lists() const { return lists_; }
  /// Those with a count come first, in the order of the text.
  [[nodiscard]] const std::vector<Dimension>& dimensions() const { return dimensions_; }
  /// The array or the list of single lines that a word is in, or null; and its place there.
  [[nodiscard]] std::pair<const List*, int> item_of(WordId word) const;
  /// All the words of a list, or the one that holds its letters.
  [[nodiscard]] IdRange<WordId> words_in(const List& list) const;

 private:
  explicit Document(const Text& text) : Text(text) {}

  std::vector<std::uint16_t> field_of_;
  std::vector<std::vector<WordId>> words_of_;
  /// For each word, how many lists there are up to and including its own, or 0.
  std::vector<std::uint32_t> owners_;
  std::vector<List> lists_;
  std::vector<Dimension> dimensions_;
};

}  // namespace flipcheck::input
