#include "harness/base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/base/error.hpp"

namespace flipcheck {
namespace {

constexpr std::string_view kWhiteSpace = " \t\r\n\v\f";

std::string as_hex(char byte) { return fmt::format("\\x{:02x}", static_cast<unsigned char>(byte)); }

/// The size of the harmless character that `bytes` starts with, or 0.
std::size_t harmless_size(std::string_view bytes) {
  const auto lead = static_cast<unsigned char>(bytes[0]);
  if (lead < 0x80) return std::isprint(lead) != 0 || lead == '\n' || lead == '\t' ? 1 : 0;
  if (lead < 0xc0 || lead > 0xf4) return 0;
  std::size_t size = 2;
  if (lead >= 0xe0) size = lead >= 0xf0 ? 4 : 3;
  if (bytes.size() < size) return 0;
  char32_t code = lead & (0x7fU >> size);
  for (const char next : bytes.substr(1, size - 1)) {
    if ((next & 0xc0) != 0x80) return 0;
    code = code << 6 | (next & 0x3fU);
  }
  constexpr std::array<char32_t, 5> kLeast{0, 0, 0xa0, 0x800, 0x10000};
  const bool valid = code >= kLeast.at(size) && code <= 0x10ffff &&
                     (code < 0xd800 || code > 0xdfff) && code != 0xfffe && code != 0xffff;
  const bool reorders = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  return valid && !reorders ? size : 0;
}

}  // namespace

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(kWhiteSpace)));
  }
  return words;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(kWhiteSpace), text.size()));
  return text.substr(0, text.find_last_not_of(kWhiteSpace) + 1);
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

std::string with_line_feeds(std::string_view text) {
  return replaced(replaced(text, "\r\n", "\n"), "\r", "\n");
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return lower;
}

std::string indented(std::string_view text, std::string_view margin) {
  std::string result;
  for (const std::string_view line : lines_of(text)) {
    result.append(line == "\n" ? "" : margin).append(line);
  }
  if (!result.empty() && result.back() != '\n') result += '\n';
  return result;
}

bool contains_any(std::string_view text, std::initializer_list<std::string_view> parts) {
  return std::any_of(parts.begin(), parts.end(), [&](auto part) { return contains(text, part); });
}

std::string abridged(std::string_view text, std::size_t most) {
  constexpr std::size_t kLongestLine = 400;
  std::string result;
  for (; most > 0 && !text.empty(); --most) {
    const std::string_view line = text.substr(0, text.find('\n'));
    result.append(line.substr(0, kLongestLine)).append(line.size() > kLongestLine ? "...\n" : "\n");
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  if (text.empty()) return result;
  const auto more = std::count(text.begin(), text.end() - 1, '\n') + 1;
  return result + fmt::format("... and {}\n", counted(more, "more line"));
}

std::string printable(std::string_view bytes) {
  std::string text;
  while (!bytes.empty()) {
    const std::size_t size = harmless_size(bytes);
    text += size == 0 ? as_hex(bytes[0]) : std::string(bytes.substr(0, size));
    bytes.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return text;
}

std::string with_invisibles(std::string_view line) {
  std::string text;
  for (const char c : line) {
    switch (c) {
      case ' ': text += "·"; break;
      case '\n': text += "⏎"; break;
      case '\r': text += "\\r"; break;
      case '\t': text += "\\t"; break;
      default: text += c > ' ' && c <= '~' ? std::string(1, c) : as_hex(c);
    }
  }
  return text;
}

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
    } else if (quote == 0 && kWhiteSpace.find(c) != std::string_view::npos) {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  if (quote != 0) throw Error(fmt::format("{}: expected a closing quote", what));
  std::erase(words, "");
  return words;
}

std::string grouped(std::uint64_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", grouped(number / 1000), number % 1000);
}

std::string counted(std::uint64_t number, std::string_view noun) {
  if (number == 1) return fmt::format("1 {}", noun);
  return fmt::format("{} {}{}", grouped(number), noun, noun.ends_with('s') ? "es" : "s");
}

std::string as_memory(double bytes) {
  for (const std::string_view unit : {"KiB", "MiB", "GiB", "TiB", "PiB"}) {
    bytes /= 1024;
    if (bytes < 1024) return fmt::format("{:.{}f} {}", bytes, bytes < 100 ? 1 : 0, unit);
  }
  return fmt::format("{:.3g} EiB", bytes / 1024);
}

std::uint64_t hash_of(std::string_view bytes) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  return hash;
}

}  // namespace flipcheck
