// An input as lines of words, with its numbers read once.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace flipcheck::on_text {

/// A word, line, field or list, by its place among its kind.
using Id = int;
constexpr Id kNone = -1;

/// It holds any 64-bit integer exactly.
using Number = long double;

struct Word {
  /// In units of the last decimal: 1.50 is 150.
  std::int64_t units = 0;
  std::uint32_t begin = 0;
  std::uint32_t size = 0;
  Id line = 0;
  std::uint8_t decimals = 0;
  /// Only as a program would print one: "007" and "+1" are text.
  bool is_number = false;

  [[nodiscard]] bool is_integer() const { return is_number && decimals == 0; }
  [[nodiscard]] Number number() const;
};

std::int64_t power_of_ten(int exponent);

void append_number(std::string& text, std::int64_t units, int decimals);

class Text {
 public:
  explicit Text(std::string bytes);

  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  [[nodiscard]] const Word& operator[](Id word) const { return words_[word]; }
  [[nodiscard]] std::string_view spelling(Id word) const {
    return {bytes_.data() + words_[word].begin, words_[word].size};
  }

  [[nodiscard]] Id words() const { return static_cast<Id>(words_.size()); }
  [[nodiscard]] Id lines() const { return static_cast<Id>(line_ends_.size()); }
  /// Without the blank lines at the end.
  [[nodiscard]] Id filled_lines() const { return words_.empty() ? 0 : words_.back().line + 1; }
  [[nodiscard]] Id first_word(Id line) const { return first_words_[line]; }
  [[nodiscard]] int width(Id line) const { return first_words_[line + 1] - first_words_[line]; }
  /// What follows a line's last word. A fault may depend on it, so edits keep it.
  [[nodiscard]] std::string_view ending(Id line) const;

 private:
  std::string bytes_;
  std::vector<Word> words_;
  std::vector<Id> first_words_{0};
  std::vector<std::uint32_t> line_ends_;
};

}  // namespace flipcheck::on_text
