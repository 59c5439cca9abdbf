// The lenient line grammar, read one byte at a time.
#pragma once

#include <cctype>
#include <charconv>
#include <cstdint>
#include <istream>
#include <limits>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace flipcheck::reference {

struct InputError : std::runtime_error {
  InputError(std::int64_t at, const std::string& message) : runtime_error(message), line(at) {}
  std::int64_t line;
};

inline constexpr std::int64_t kAnyCount = std::numeric_limits<std::int64_t>::max();

inline bool consists_of(std::string_view text, std::string_view alphabet) {
  return text.find_first_not_of(alphabet) == std::string_view::npos;
}

/// The characters of a line in upper case, if they are all run together or all separated.
inline std::optional<std::string> characters_of(std::string_view line) {
  constexpr std::string_view kSeparators = " \t,;";
  std::string characters;
  std::size_t words = 0;
  bool in_word = false;
  for (const char c : line) {
    const bool separator = kSeparators.find(c) != std::string_view::npos;
    if (separator && characters.empty()) return std::nullopt;
    if (!separator) characters += static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    if (!separator && !in_word) ++words;
    in_word = !separator;
  }
  if (in_word && (words == 1 || words == characters.size())) return characters;
  return std::nullopt;
}

class Lines {
 public:
  explicit Lines(std::istream& in) : bytes_(*in.rdbuf()) {}

  /// The next line that is not blank, trimmed; nothing at the end of the input.
  std::optional<std::string> next() {
    while (const std::optional<std::string> raw = next_raw()) {
      const std::size_t first = raw->find_first_not_of(" \t");
      if (first == std::string::npos) continue;
      return current_ = raw->substr(first, raw->find_last_not_of(" \t") - first + 1);
    }
    current_ = std::nullopt;
    return std::nullopt;
  }

  std::string characters(std::string_view expected) {
    const std::optional<std::string> characters = characters_of(next().value_or(""));
    if (!characters) refuse(expected);
    return *characters;
  }

  std::int64_t count(std::string_view expected, std::int64_t most) {
    const std::string digits = next().value_or("");
    std::int64_t value = 0;
    const auto parsed = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (!consists_of(digits, "0123456789") || parsed.ec != std::errc{} || value > most) {
      refuse(expected);
    }
    return value;
  }

  void expect_end() {
    if (next()) refuse("the end of the input");
  }

  [[noreturn]] void refuse(std::string_view expected) const {
    fail("expected " + std::string(expected) + ", found " +
         (current_ ? quoted(*current_) : "the end of the input"));
  }

  [[noreturn]] void fail(const std::string& message) const { throw InputError(number_, message); }

 private:
  static constexpr int kEnd = std::char_traits<char>::eof();
  static constexpr int kControlZ = 0x1a;
  static constexpr std::size_t kLongestLine = 4096;

  static std::string quoted(const std::string& line) {
    constexpr std::size_t kShown = 40;
    std::string shown = line.substr(0, kShown);
    for (char& c : shown) {
      if (std::isprint(static_cast<unsigned char>(c)) == 0) c = '?';
    }
    return '"' + shown + (line.size() > kShown ? "...\"" : "\"");
  }

  std::optional<std::string> next_raw() {
    bool may_have_bom = ++number_ == 1;
    std::string line;
    for (int c = bytes_.sbumpc(); c != kEnd; c = bytes_.sbumpc()) {
      if (c == kControlZ && bytes_.sgetc() == kEnd) break;
      if (c == '\r' && bytes_.sgetc() == '\n') bytes_.sbumpc();
      if (c == '\r' || c == '\n') return line;
      line += static_cast<char>(c);
      if (may_have_bom && line == "\xEF\xBB\xBF") {
        line.clear();
        may_have_bom = false;
      }
      if (line.size() > kLongestLine) fail("expected a line of at most 4096 bytes");
    }
    if (line.empty()) return std::nullopt;
    return line;
  }

  std::streambuf& bytes_;
  std::int64_t number_ = 0;
  std::optional<std::string> current_;
};

}  // namespace flipcheck::reference
