#include "harness/input/words.hpp"

#include <array>
#include <charconv>
#include <cstdlib>

namespace flipcheck::on_text {
namespace {

/// The sum of two numbers below this cannot overflow.
constexpr std::int64_t kLargestUnits = 4'000'000'000'000'000'000;
constexpr int kMostDecimals = 17;

bool is_blank(char byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; }

/// Decimals that do not fit are ignored.
void read_number(std::string_view spelling, Word& word) {
  const bool negative = spelling.starts_with('-');
  if (negative) spelling.remove_prefix(1);
  if (spelling.empty() || spelling.front() == '.' || spelling.back() == '.') return;
  if (spelling.size() > 1 && spelling[0] == '0' && spelling[1] != '.') return;
  std::int64_t units = 0;
  int decimals = 0;
  bool past_point = false;
  for (const char byte : spelling) {
    if (byte == '.' && !past_point) {
      past_point = true;
      continue;
    }
    const bool fits = units < kLargestUnits / 10 && decimals < kMostDecimals;
    if (byte < '0' || byte > '9' || (!fits && !past_point)) return;
    if (!fits) continue;
    units = units * 10 + (byte - '0');
    decimals += past_point ? 1 : 0;
  }
  word.units = negative ? -units : units;
  word.decimals = decimals;
  word.is_number = true;
}

}  // namespace

std::int64_t power_of_ten(int exponent) {
  std::int64_t power = 1;
  while (exponent-- > 0) power *= 10;
  return power;
}

Number Word::number() const {
  return decimals == 0 ? units : static_cast<Number>(units) / power_of_ten(decimals);
}

void append_number(std::string& text, std::int64_t units, int decimals) {
  std::array<char, 20> digits{};
  const int size = std::to_chars(digits.begin(), digits.end(), std::abs(units)).ptr - digits.data();
  if (units < 0) text += '-';
  if (size <= decimals) text.append(decimals + 1 - size, '0');
  text.append(digits.data(), size);
  if (decimals > 0) text.insert(text.size() - decimals, 1, '.');
}

Text::Text(std::string bytes) : bytes_(std::move(bytes)) {
  const auto size = static_cast<std::uint32_t>(bytes_.size());
  for (std::uint32_t at = 0; at < size;) {
    const std::uint32_t begin = at;
    while (at < size && !is_blank(bytes_[at])) ++at;
    if (at > begin) {
      words_.push_back({.begin = begin, .size = at - begin, .line = lines()});
      read_number(spelling(words() - 1), words_.back());
    }
    if (at == size || bytes_[at++] == '\n' || at == size) {
      line_ends_.push_back(at);
      first_words_.push_back(words());
    }
  }
}

std::string_view Text::ending(Id line) const {
  std::uint32_t begin = line == 0 ? 0 : line_ends_[line - 1];
  if (width(line) > 0) {
    const Word& last = words_[first_word(line + 1) - 1];
    begin = last.begin + last.size;
  }
  return {bytes_.data() + begin, line_ends_[line] - begin};
}

}  // namespace flipcheck::on_text
