#include "harness/spec/tokens.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/spec/scanner.hpp"

namespace flipcheck::spec {

Tokens::Tokens(std::string_view input, Spacing spacing) : rest_(input), spacing_(spacing) {
  constexpr std::string_view kByteOrderMark = "\ufeff";
  if (input.starts_with("\xff\xfe") || input.starts_with("\xfe\xff")) {
    fail("the file is UTF-16. Save it as ASCII or UTF-8");
  }
  if (!input.starts_with(kByteOrderMark)) return;
  if (spacing == Spacing::strict) fail("the file starts with a byte order mark (BOM)");
  rest_.remove_prefix(kByteOrderMark.size());
}

void Tokens::skip_odd_blanks() {
  const std::string_view blanks = rest_.substr(0, rest_.find_first_not_of(" \t\r"));
  rest_.remove_prefix(blanks.size());
  if (blanks.empty() || spacing_ == Spacing::lenient) return;
  if (contains(blanks, "\r")) fail("the line ends with CR or CRLF, and must end with LF alone");
  if (rest_.empty() || rest_[0] == '\n') fail("the line ends with a blank");
  fail(in_line_ ? "expected one space between values, but found a tab or more spaces"
                : "the line starts with a blank");
}

void Tokens::end_line() {
  if (!rest_.starts_with('\n')) {
    if (const std::string_view token = next(); !token.empty()) {
      expected("the end of the line", token);
    }
  }
  if (rest_.empty() && spacing_ == Spacing::strict) fail("the line must end with a line feed");
  rest_.remove_prefix(rest_.empty() ? 0 : 1);
  ++line_;
  in_line_ = false;
}

void Tokens::end_input() {
  while (!rest_.empty()) {
    if (const std::string_view token = next(); !token.empty()) {
      expected("the end of the input", token);
    }
    if (spacing_ == Spacing::strict) fail("expected the end of the input, but found an empty line");
    end_line();
  }
}

void Tokens::expected(std::string_view what, std::string_view token) const {
  constexpr std::size_t kShown = 40;
  const std::string found = token.empty()
                                ? fmt::format("the end of the {}", rest_.empty() ? "input" : "line")
                                : fmt::format("\"{}{}\"", with_invisibles(token.substr(0, kShown)),
                                              token.size() > kShown ? "..." : "");
  fail(fmt::format("expected {}, but found {}", what, found));
}

std::optional<Int> number_in(std::string_view token, int places) {
  const bool negative = token.starts_with('-');
  token.remove_prefix(negative ? 1 : 0);
  const std::size_t point = places > 0 ? std::min(token.find('.'), token.size()) : token.size();
  const int decimals = static_cast<int>(token.size() - point) - (point < token.size() ? 1 : 0);
  if (point == 0 || point + places > 36 || (token[0] == '0' && point > 1)) return std::nullopt;
  if (decimals > places || (decimals == 0 && point < token.size())) return std::nullopt;
  Int value = 0;
  for (std::size_t at = 0; at < token.size(); ++at) {
    if (is_digit(token[at])) {
      value = 10 * value + (token[at] - '0');
    } else if (at != point) {
      return std::nullopt;
    }
  }
  // printf gives "-0.00" for a small negative real.
  if (negative && value == 0 && places == 0) return std::nullopt;
  if (decimals < places) value *= power_of_ten(places - decimals);
  return negative ? -value : value;
}

}  // namespace flipcheck::spec
