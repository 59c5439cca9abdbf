#include "harness/spec/generate/literals.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <set>
#include <string_view>

#include "harness/base/text.hpp"
#include "harness/spec/scanner.hpp"

namespace flipcheck::spec {
namespace {

/// Ordinary cases are full of smaller numbers.
constexpr Int kLeastLiteral = 6;
constexpr Int kMostLiteral = Int{1} << 64;
constexpr std::size_t kLongestWord = 32;

/// Takes the sign, and the blanks around it, if a digit follows.
bool takes_operator(std::string_view& text, std::string_view sign) {
  std::string_view rest = text.substr(std::min(text.find_first_not_of(" )"), text.size()));
  if (!rest.starts_with(sign)) return false;
  rest.remove_prefix(std::min(rest.find_first_not_of(' ', sign.size()), rest.size()));
  if (rest.empty() || !is_digit(rest[0])) return false;
  text = rest;
  return true;
}

/// Takes `998'244'353LL`, `0x3f3f3f3f` or `2.5e5`. The value of a fraction is its whole part.
Expression take_number(std::string_view& text) {
  std::string token;
  for (; !text.empty(); text.remove_prefix(1)) {
    const std::string_view joiners = token.ends_with('e') ? "+-" : ".'";
    const bool joins_digits =
        text.size() > 1 && is_digit(text[1]) && contains(joiners, text.substr(0, 1));
    if (!is_in_name(text[0]) && !joins_digits) break;
    if (text[0] != '_' && text[0] != '\'') token += text[0];
  }
  const char* const end = token.data() + token.size();
  const bool is_hex = token.starts_with("0x") || token.starts_with("0X");
  std::uint64_t whole = 0;
  std::from_chars(token.data() + (is_hex ? 2 : 0), end, whole, is_hex ? 16 : 10);
  double real = 0;
  if (is_hex || token.find_first_of("eE") == std::string::npos) return constant(whole);
  std::from_chars(token.data(), end, real);
  return constant(real < static_cast<double>(kMostLiteral) ? static_cast<Int>(real) : 0);
}

Expression take_power(std::string_view& text) {
  Expression base = take_number(text);
  if (takes_operator(text, "**")) return combined(Expression::Kind::power, base, take_number(text));
  if (takes_operator(text, "<<")) {
    return base * combined(Expression::Kind::power, constant(2), take_number(text));
  }
  return base;
}

/// Takes `2*10**5` or `1e9+7`, and adds its value both before and after the last term.
void take_constant(std::string_view& text, std::set<Int>& numbers) {
  Expression value = take_power(text);
  while (takes_operator(text, "*")) value = value * take_power(text);
  numbers.insert(value.value);
  if (takes_operator(text, "+")) numbers.insert((value + take_power(text)).value);
}

std::optional<std::string_view> quoted_at(std::string_view text) {
  if (text[0] != '"' && text[0] != '\'') return std::nullopt;
  const std::size_t end = text.substr(0, kLongestWord + 2).find(text[0], 1);
  return end == std::string_view::npos ? std::nullopt : std::optional(text.substr(1, end - 1));
}

bool can_be_spelled(const Spec& spec, std::string_view word) {
  return std::any_of(spec.fields.begin(), spec.fields.end(), [&](const Field& field) {
    return !word.empty() && word.find_first_not_of(field.letters) == std::string_view::npos;
  });
}

}  // namespace

Literals literals_in(const Spec& spec, const std::vector<std::string>& sources) {
  std::set<Int> numbers;
  std::set<std::string> words;
  for (std::string_view text : sources) {
    while (!text.empty()) {
      if (is_digit(text[0])) {
        take_constant(text, numbers);
        continue;
      }
      const std::optional<std::string_view> word = quoted_at(text);
      if (word && can_be_spelled(spec, *word)) words.emplace(*word);
      // The digits of a name such as int64_t are no number.
      const auto name = std::find_if_not(text.begin(), text.end(), is_in_name) - text.begin();
      text.remove_prefix(std::max<std::size_t>(name, 1));
    }
  }
  return {{numbers.lower_bound(kLeastLiteral), numbers.upper_bound(kMostLiteral)},
          {words.begin(), words.end()}};
}

}  // namespace flipcheck::spec
