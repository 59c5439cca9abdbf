// Makes any bytes short enough and safe to show, and words numbers for people.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

std::string as_hex(char byte) { return fmt::format("\\x{:02x}", static_cast<unsigned char>(byte)); }

/// The size of the UTF-8 character that `bytes` starts with. It is 0 if the character is malformed,
/// is a control character, or would reorder the text around it on a screen.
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

}  // namespace flipcheck
