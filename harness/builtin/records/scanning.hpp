// Takes small things from the front of a text.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace flipcheck::records {

inline constexpr std::string_view kBlanks = " \t";
inline constexpr std::string_view kDigits = "0123456789";
inline constexpr std::string_view kLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

inline bool is_among(char c, std::string_view alphabet) {
  return alphabet.find(c) != std::string_view::npos;
}

inline bool starts_among(std::string_view text, std::string_view alphabet) {
  return !text.empty() && is_among(text[0], alphabet);
}

inline bool take_prefix(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

inline std::string_view take_all(std::string_view& text, std::string_view alphabet) {
  const std::string_view taken = text.substr(0, text.find_first_not_of(alphabet));
  text.remove_prefix(taken.size());
  return taken;
}

/// Digits with no sign. A number too large to be any count is taken as a million.
inline std::optional<int> take_number(std::string_view& text) {
  constexpr int kHuge = 1'000'000;
  const std::string_view digits = take_all(text, kDigits);
  if (digits.empty()) return std::nullopt;
  int number = kHuge;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number < kHuge ? number : kHuge;
}

}  // namespace flipcheck::records
