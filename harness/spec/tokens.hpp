// The words and lines of an input, read and written.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "harness/spec/reader.hpp"

namespace flipcheck::spec {

/// Throws Violation.
class Tokens {
 public:
  Tokens(std::string_view input, Spacing spacing);

  /// Empty at the end of the line.
  std::string_view next() {
    if (in_line_ && rest_.size() > 1 && rest_[0] == ' ' && !is_gap(rest_[1])) {
      rest_.remove_prefix(1);
    } else if (!rest_.empty() && is_gap(rest_[0])) {
      skip_odd_blanks();
    }
    std::size_t size = 0;
    while (size < rest_.size() && !is_gap(rest_[size])) ++size;
    in_line_ = true;
    const std::string_view token = rest_.substr(0, size);
    rest_.remove_prefix(size);
    return token;
  }

  /// The usual case of `next` and `number_in`, in one sweep: a few digits, with plain spacing.
  /// Takes nothing if it is anything else, or is not in the range.
  bool takes_number(const Range& range, std::int64_t& number) {
    constexpr std::size_t kMostDigits = 18;
    if (rest_.size() < kMostDigits + 3 || (rest_[0] == ' ') != in_line_) return false;
    const bool negative = rest_[in_line_ ? 1 : 0] == '-';
    const char* const first = rest_.data() + (in_line_ ? 1 : 0) + (negative ? 1 : 0);
    const char* end = first;
    std::int64_t value = 0;
    for (; end < first + kMostDigits && *end >= '0' && *end <= '9'; ++end) {
      value = 10 * value + (*end - '0');
    }
    if (end == first || !is_gap(*end) || (*first == '0' && (negative || end > first + 1))) {
      return false;
    }
    number = negative ? -value : value;
    if (!range.holds(number)) return false;
    rest_.remove_prefix(end - rest_.data());
    return in_line_ = true;
  }

  void end_line();
  void end_input();

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] std::int64_t line() const { return line_; }
  [[noreturn]] void fail(const std::string& message) const { throw Violation{line_, message}; }
  /// Throws "expected `what`, but found ...".
  [[noreturn]] void expected(std::string_view what, std::string_view token) const;

 private:
  static bool is_gap(char c) {
    return c <= ' ' && (c == ' ' || c == '\n' || c == '\r' || c == '\t');
  }
  void skip_odd_blanks();

  std::string_view rest_;
  Spacing spacing_;
  std::int64_t line_ = 1;
  bool in_line_ = false;
};

/// Nothing if it has a plus sign, a needless zero, more than `places` decimals, or is "-0".
std::optional<Int> number_in(std::string_view token, int places);

class Printer {
 public:
  /// An empty one leaves no trace.
  void word(std::string_view word) {
    if (!word.empty() && !text.empty() && text.back() != '\n') text += ' ';
    text += word;
  }

  void number(Int value, int places) {
    if (places > 0 || magnitude_of(value) > INT64_MAX) return word(spelled(value, places));
    std::array<char, 24> spaced{' '};
    const char* const end =
        std::to_chars(&spaced[1], spaced.end(), static_cast<std::int64_t>(value)).ptr;
    const char* const start = &spaced[text.empty() || text.back() == '\n' ? 1 : 0];
    text.append(start, end - start);
  }

  void end_line() { text += '\n'; }

  std::string text;
};

}  // namespace flipcheck::spec
