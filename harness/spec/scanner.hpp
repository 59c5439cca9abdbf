// A spec's characters. The language has too few tokens, and too many kinds of them, for a lexer.
#pragma once

#include <string>
#include <string_view>

#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// Returns the text with ASCII for the signs of a typeset statement, and LF for each line's end.
std::string plainly_typed(std::string_view text);

inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
inline bool is_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }
inline bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

/// All but `next`, `rest` and `offset` skip blanks and comments first. A copy serves to look ahead.
class Scanner {
 public:
  explicit Scanner(const Spec& spec) : spec_(&spec) {}

  [[nodiscard]] std::string_view rest() const { return std::string_view(spec_->text).substr(at_); }
  /// 0 at the end.
  [[nodiscard]] char next(std::size_t ahead = 0) const {
    return ahead < rest().size() ? rest()[ahead] : '\0';
  }
  void skip(std::size_t count = 1) { end_ = at_ += count; }

  [[nodiscard]] std::size_t offset() const { return at_; }

  std::size_t place();
  char peek();
  bool sees(std::string_view symbol);
  bool takes(std::string_view symbol);
  bool takes_word(std::string_view word);
  void expect(std::string_view symbol, std::string_view example);
  /// Empty if none comes next.
  std::string name();
  /// Whether "*{" comes next, with or without a blank.
  [[nodiscard]] bool sees_repeat() const;
  /// The length of |s| or |x-y|, if that comes next. It is 0 for a bar that parts two lines.
  [[nodiscard]] std::size_t bars_ahead() const;
  /// Whether a minus sign comes next that starts a limit, as the second of `n<=9 -5<=x<=5` does.
  [[nodiscard]] bool sees_negative_limit() const;

  /// What was taken since `place`.
  [[nodiscard]] std::string since(std::size_t place) const {
    return spec_->text.substr(place, end_ - place);
  }
  /// Throws "expected `what`, but found ...".
  [[noreturn]] void expected(std::string_view what, std::string_view example);

 private:
  const Spec* spec_;
  std::size_t at_ = 0;
  std::size_t end_ = 0;
};

}  // namespace flipcheck::spec
