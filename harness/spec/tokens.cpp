#include "harness/spec/tokens.hpp"

#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/input/number.hpp"

namespace flipcheck::spec {

Tokens::Tokens(std::string_view input, Spacing spacing) : rest_(input), spacing_(spacing) {
  if (input.starts_with("\xff\xfe") || input.starts_with("\xfe\xff")) {
    fail("the file is UTF-16. Save it as ASCII or UTF-8");
  }
  if (input.starts_with("\ufeff")) fail("the file starts with a byte order mark (BOM)");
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
  const input::Word word = input::read_word(token);
  // printf gives "-0.00" for a small negative real.
  if (!word.is_number || word.decimals > places || (token == "-0" && places == 0)) {
    return std::nullopt;
  }
  if (word.decimals == places) return word.units;
  const int missing = places - word.decimals;
  if (magnitude_of(word.units) >= power_of_ten(std::max(input::kMostDigits - missing, 0))) {
    return std::nullopt;
  }
  return word.units * power_of_ten(missing);
}

}  // namespace flipcheck::spec
