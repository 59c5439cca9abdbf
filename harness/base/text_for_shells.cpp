// Quotes and splits words as a POSIX shell does.
#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {

std::string shell_quoted(std::string_view word) {
  const bool plain = !word.empty() && std::all_of(word.begin(), word.end(), [](unsigned char c) {
    return std::isalnum(c) != 0 || contains("_-+./:,@%", std::string(1, static_cast<char>(c)));
  });
  return plain ? std::string(word) : "'" + replaced(word, "'", "'\\''") + "'";
}

std::vector<std::string> shell_words(std::string_view text, std::string_view what) {
  std::vector<std::string> words(1);
  char quote = 0;
  for (const char c : text) {
    if (quote == 0 ? c == '"' || c == '\'' : c == quote) {
      quote = quote == 0 ? c : '\0';
    } else if (quote == 0 && std::isspace(static_cast<unsigned char>(c)) != 0) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw Error(fmt::format("{}: expected a closing quote", what));
  std::erase(words, "");
  return words;
}

}  // namespace flipcheck
