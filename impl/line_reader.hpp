// Reads lines as people save and type them, through one fixed buffer.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <istream>
#include <stdexcept>
#include <string>
#include <utility>

namespace flipcheck {
namespace impl {

struct InputError : std::runtime_error {
  InputError(std::int64_t at, const std::string& message) : runtime_error(message), line(at) {}
  std::int64_t line;
};

/// One line's characters in upper case, without separators. Malformed lines have size 0.
struct Item {
  static constexpr int kCapacity = 16;
  char text[kCapacity];
  int size;
};

/// Takes the bytes that have arrived, and waits only if there are none. Returns 0 at the end.
using Source = std::function<std::ptrdiff_t(char* bytes, std::ptrdiff_t room)>;

inline Source source_of(std::streambuf& in) {
  return [&in](char* bytes, std::streamsize room) -> std::ptrdiff_t {
    if (in.sgetc() == std::char_traits<char>::eof()) return 0;
    return in.sgetn(bytes, std::min(std::max<std::streamsize>(in.in_avail(), 1), room));
  };
}

class LineReader {
 public:
  explicit LineReader(Source source) : source_(std::move(source)) {}
  explicit LineReader(std::istream& in) : source_(source_of(*in.rdbuf())) {}
  LineReader(const LineReader&) = delete;
  LineReader& operator=(const LineReader&) = delete;

  Item read_item() {
    Item item{};
    if (!advance() || is_separator(*first_) || is_separator(last_[-1])) return item;
    int gaps = 0;
    for (const char* at = first_; at != last_; ++at) {
      if (is_separator(*at)) {
        if (!is_separator(at[-1])) ++gaps;
      } else if (item.size == Item::kCapacity) {
        return Item{};
      } else {
        item.text[item.size++] = upper_case(*at);
      }
    }
    return gaps == 0 || gaps == item.size - 1 ? item : Item{};
  }

  std::int64_t read_count(const char* expected, std::int64_t most = INT64_MAX) {
    if (!advance()) refuse(expected);
    std::int64_t value = 0;
    for (const char* at = first_; at != last_; ++at) {
      const int digit = *at - '0';
      if (digit < 0 || digit > 9 || value > (most - digit) / 10) refuse(expected);
      value = value * 10 + digit;
    }
    return value;
  }

  void expect_end() {
    if (advance()) refuse("the end of the input");
  }

  [[noreturn]] void refuse(const char* expected) const {
    fail(std::string("expected ") + expected + ", found " + excerpt());
  }

  [[noreturn]] void fail(const std::string& message) const { throw InputError(line_, message); }

 private:
  static constexpr int kLongestLine = 4096;
  static constexpr int kBomSize = 3;
  static constexpr int kBufferSize = 32768;

  static bool is_blank(char c) { return c == ' ' || c == '\t'; }
  static bool is_separator(char c) { return is_blank(c) || c == ',' || c == ';'; }
  static char upper_case(char c) {
    return c >= 'a' && c <= 'z' ? static_cast<char>(c - 'a' + 'A') : c;
  }

  std::string excerpt() const {
    if (first_ == last_) return "the end of the input";
    const char* const cut = first_ + std::min<std::ptrdiff_t>(last_ - first_, 40);
    std::string shown(first_, cut);
    const auto unprintable = [](char c) { return c < ' ' || c > '~'; };
    std::replace_if(shown.begin(), shown.end(), unprintable, '?');
    return '"' + shown + (cut == last_ ? "\"" : "...\"");
  }

  /// Moves [first_, last_) to the next line that is not blank, trimmed.
  bool advance() {
    while (take_line()) {
      while (first_ != last_ && is_blank(*first_)) ++first_;
      if (first_ == last_) continue;
      while (is_blank(last_[-1])) --last_;
      return true;
    }
    return false;
  }

  bool take_line() {
    ++line_;
    if (after_return_ && (next_ != end_ || refill()) && *next_ == '\n') ++next_;
    std::ptrdiff_t size = 0;
    do {
      while (next_ + size != end_ && next_[size] != '\n' && next_[size] != '\r') ++size;
    } while (next_ + size == end_ && refill());

    first_ = next_;
    last_ = next_ + size;
    const bool terminated = last_ != end_;
    after_return_ = terminated && *last_ == '\r';
    next_ += terminated ? size + 1 : size;
    if (line_ == 1 && size >= kBomSize && std::memcmp(first_, "\xEF\xBB\xBF", kBomSize) == 0) {
      first_ += kBomSize;
    }
    if (!terminated && first_ != last_ && last_[-1] == '\x1a') --last_;  // A final Ctrl-Z.
    if (last_ - first_ > kLongestLine) fail("expected a line of at most 4096 bytes");
    return terminated || first_ != last_;
  }

  /// An endless line fills the buffer, ends here, and is then refused as too long.
  bool refill() {
    const std::ptrdiff_t kept = end_ - next_;
    if (kept == kBufferSize) return false;
    std::memmove(buffer_, next_, static_cast<std::size_t>(kept));
    const std::ptrdiff_t added = source_(buffer_ + kept, kBufferSize - kept);
    next_ = buffer_;
    end_ = buffer_ + kept + added;
    return added != 0;
  }

  Source source_;
  char buffer_[kBufferSize];
  const char* next_ = buffer_;  // [next_, end_) is not yet read.
  const char* end_ = buffer_;
  const char* first_ = buffer_;  // [first_, last_) is the current line.
  const char* last_ = buffer_;
  std::int64_t line_ = 0;
  bool after_return_ = false;
};

}  // namespace impl
}  // namespace flipcheck
