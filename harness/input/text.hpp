// An input as lines of words, before anything is known of its layout.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "harness/input/id.hpp"
#include "harness/input/number.hpp"

namespace flipcheck::input {

/// It never changes, and copies share their storage. A word takes 8 bytes, and its number is read
/// when it is asked for, so that an input of 50 MB fits in memory beside its edits.
class Text {
 public:
  explicit Text(std::string bytes);

  [[nodiscard]] const std::string& bytes() const { return split_->bytes; }
  [[nodiscard]] IdRange<WordId> words() const { return {first_, first_ + words_}; }
  [[nodiscard]] Word operator[](WordId word) const { return read_word(spelling(word)); }
  [[nodiscard]] std::string_view spelling(WordId word) const {
    const Span span = spans_[index_of(word)];
    return {bytes().data() + span.offset, span.size};
  }
  /// Where a word starts among the bytes. The one after the last starts at their end.
  [[nodiscard]] std::size_t offset_of(WordId word) const {
    return word == words().after ? bytes().size() : spans_[index_of(word)].offset;
  }
  /// Counts from 0. Throws Error if the word is of another text, which is a fault of the caller.
  [[nodiscard]] std::uint32_t index_of(WordId word) const {
    const std::uint32_t index = word.number() - first_.number();
    if (index >= static_cast<std::uint32_t>(words_)) refuse_foreign_word();
    return index;
  }

  [[nodiscard]] int lines() const { return static_cast<int>(split_->line_ends.size()); }
  /// Without the blank lines at the end.
  [[nodiscard]] int filled_lines() const { return split_->filled_lines; }
  [[nodiscard]] int line_of(WordId word) const;
  /// For a blank line, or the one after the last, it is the next word that would come.
  [[nodiscard]] WordId first_word(int line) const { return first_ + split_->words_before[line]; }
  [[nodiscard]] IdRange<WordId> words_on(int line) const {
    return {first_word(line), first_word(line + 1)};
  }
  [[nodiscard]] int width(int line) const { return words_on(line).size(); }
  /// What follows a line's last word. A failure may depend on it, so edits keep it.
  [[nodiscard]] std::string_view ending(int line) const;

 private:
  struct Span {
    std::uint32_t offset;
    std::uint32_t size;
  };
  struct Split {
    std::string bytes;
    std::vector<Span> spans{};
    std::vector<int> words_before{0};
    std::vector<std::uint32_t> line_ends{};
    int filled_lines = 0;
  };

  static Split split(std::string bytes);
  [[noreturn]] static void refuse_foreign_word();

  std::shared_ptr<const Split> split_;
  const Span* spans_;
  int words_;
  WordId first_;
};

}  // namespace flipcheck::input
