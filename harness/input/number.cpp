#include "harness/input/number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace flipcheck::input {

Real Word::number() const {
  // Converting from 128 bits is a slow library call, and nearly all numbers are short.
  const auto narrow = static_cast<std::int64_t>(units);
  const Real exact = narrow == units ? static_cast<Real>(narrow) : static_cast<Real>(units);
  return decimals == 0 ? exact : exact / static_cast<Real>(power_of_ten(decimals));
}

Int Word::units_of(Real value) const {
  constexpr auto kMost = static_cast<Real>(power_of_ten(kMostDigits - 1));
  const Real scaled = value * static_cast<Real>(power_of_ten(decimals));
  return static_cast<Int>(std::round(std::clamp(scaled, -kMost, kMost)));
}

Word read_word(std::string_view spelling) {
  const Word text{.size = static_cast<std::uint32_t>(spelling.size())};
  const char* at = spelling.data();
  const char* const end = at + spelling.size();
  const bool negative = at != end && *at == '-';
  at += negative ? 1 : 0;
  if (at == end || *at == '.' || end[-1] == '.') return text;
  if (*at == '0' && end - at > 1 && at[1] != '.') return text;
  Word word = text;
  for (int digits = 0; at != end; ++at) {
    if (*at == '.' && word.decimals == 0) {
      word.decimals = static_cast<int>(end - at) - 1;
    } else if (*at >= '0' && *at <= '9' && ++digits <= kMostDigits) {
      word.units = word.units * 10 + (*at - '0');
    } else {
      return text;
    }
  }
  if (negative) word.units = -word.units;
  word.is_number = true;
  return word;
}

std::string spelled(Int units, int decimals) {
  const auto narrow = static_cast<std::int64_t>(units);
  if (decimals == 0 && narrow == units) return std::to_string(narrow);
  std::string digits = fmt::format("{:0{}}", magnitude_of(units), decimals + 1);
  if (decimals > 0) digits.insert(digits.end() - decimals, '.');
  return units < 0 ? "-" + digits : digits;
}

}  // namespace flipcheck::input
