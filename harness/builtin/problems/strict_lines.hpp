// Lines exactly as a statement promises them. C++17 with no library, as packages carry it.
#pragma once

#include <cstdint>
#include <istream>
#include <stdexcept>
#include <string>

namespace flipcheck {

/// A broken promise, and the line that breaks it.
struct Violation : std::runtime_error {
  Violation(std::int64_t at, const std::string& promise) : runtime_error(promise), line(at) {}
  std::int64_t line;
};

class StrictLines {
 public:
  explicit StrictLines(std::istream& in) : bytes_(*in.rdbuf()) {}

  /// The next line, without its "\n". `expected` is what belongs there.
  const std::string& next(const char* expected) {
    constexpr std::size_t kLongerThanAny = 40;
    expected_ = expected;
    ++number_;
    line_.clear();
    for (int c = bytes_.sbumpc(); c != '\n'; c = bytes_.sbumpc()) {
      if (c == kEnd && line_.empty()) fail(expectation() + ", found the end of the input");
      if (c == kEnd) fail("expected a line feed at the end of the line");
      if (c == '\r') fail("expected a line feed alone at the end of the line, found a return (CR)");
      if (c < ' ' || c > '~') fail(expectation() + ", found " + describe_byte(c));
      if (line_.size() == kLongerThanAny) fail(expectation() + ", found a much longer line");
      line_ += static_cast<char>(c);
    }
    return line_;
  }

  /// A number from 1 to `most`, with no sign and no leading zero.
  std::int64_t next_count(const char* expected, std::int64_t most = INT64_MAX) {
    const std::string& digits = next(expected);
    require(!digits.empty() && digits.size() <= 18 && digits[0] != '0' && holds_only("0123456789"));
    require(std::stoll(digits) <= most);
    return std::stoll(digits);
  }

  void expect_end() {
    ++number_;
    if (bytes_.sgetc() != kEnd) fail("expected the end of the input, found more");
  }

  [[nodiscard]] bool holds_only(const char* alphabet) const {
    return line_.find_first_not_of(alphabet) == std::string::npos;
  }

  /// Refuses the current line unless it is `as_expected`.
  void require(bool as_expected) const {
    if (!as_expected) fail(expectation() + ", found \"" + line_ + '"');
  }

  [[noreturn]] void fail(const std::string& promise) const { throw Violation(number_, promise); }

 private:
  static constexpr int kEnd = std::char_traits<char>::eof();

  static std::string describe_byte(int byte) {
    if (byte == '\t') return "a tab";
    const char* const digits = "0123456789abcdef";
    return std::string("the byte 0x") + digits[byte / 16] + digits[byte % 16];
  }

  [[nodiscard]] std::string expectation() const { return std::string("expected ") + expected_; }

  std::streambuf& bytes_;
  std::int64_t number_ = 0;
  const char* expected_ = "";
  std::string line_;
};

/// For an input that is a count and that many games: visits what `read_game` makes of each.
template <class ReadGame, class Visit>
void for_each_game(std::istream& in, ReadGame read_game, Visit visit) {
  StrictLines lines(in);
  for (auto games = lines.next_count("the number of games, from 1"); games > 0; --games) {
    visit(read_game(lines));
  }
  lines.expect_end();
}

}  // namespace flipcheck
