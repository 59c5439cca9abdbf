// Tells a file's format from its first bytes or lines.
#include "harness/builtin/records/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <istream>
#include <sstream>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/records/formats.hpp"
#include "harness/builtin/records/move_text.hpp"

namespace flipcheck::records {
namespace {

struct TextFormat {
  const char* name;
  void (*read)(Lines&, const Visit&);
};

/// The game count's high bytes are zero, and no text, even in UTF-16, has two zeros in a row.
bool is_wthor(const std::string& file_name, std::string_view bytes) {
  return lower_case(file_name).ends_with(".wtb") ||
         (bytes.size() >= 8 && bytes[6] == 0 && bytes[7] == 0);
}

/// Both open a game with "(;". The first property or separator that only one of them has decides.
TextFormat ggf_or_sgf(Lines& lines, std::size_t ahead) {
  constexpr std::size_t kEnough = 4096;
  std::string text;
  for (; text.size() < kEnough && lines.peek(ahead) != nullptr; ++ahead) {
    for (const char c : lines.peek(ahead)->text.substr(0, kEnough)) {
      if (!contains(" \t", {&c, 1})) text += c;
    }
  }
  text = lower_case(text);
  const auto first = [&](std::initializer_list<const char*> signs) {
    std::size_t at = std::string::npos;
    for (const char* const sign : signs) at = std::min(at, text.find(sign));
    return at;
  };
  const bool sgf = first({"gm[2]", ";ff[", "]ff[", ";sz[", "]sz[", "]ab[", "];b[", "];w[", "])"}) <
                   first({"gm[othello", "gm[reversi", "bo[", ";)"});
  return sgf ? TextFormat{"SGF", read_sgf} : TextFormat{"GGF", read_ggf};
}

/// The first line that only one format can hold decides. Transcripts have no such line.
TextFormat format_of(Lines& lines) {
  constexpr std::size_t kLinesSearched = 10'000;
  bool moves_seen = false;
  for (std::size_t ahead = 0; ahead < kLinesSearched && lines.peek(ahead) != nullptr; ++ahead) {
    const std::string_view whole = lines.peek(ahead)->text;
    const std::string_view line = whole.substr(0, whole.find('#'));
    const std::size_t bracket = line.find('[');
    if (line == "(" || line.find("(;") < bracket || line.find("( ;") < bracket) {
      return ggf_or_sgf(lines, ahead);
    }
    const bool tag = bracket != std::string_view::npos && contains(whole.substr(bracket), "\"");
    if (tag && (bracket == 0 || line.starts_with('{'))) return {"PGN", read_pgn};
    if (moves_seen) continue;
    if (is_csv(line)) return {"CSV", read_csv};
    if (line.starts_with('+') && square_in(line.substr(1))) return {"Logistello", read_logistello};
    moves_seen = names_a_square(line);
  }
  return {"transcripts", read_transcripts};
}

}  // namespace

std::string excerpt_of(std::string_view text, std::size_t most) {
  while (most < text.size() && (text[most] & 0xC0) == 0x80) ++most;  // This ends the character.
  text = text.substr(0, std::min(most, text.find('\n')));
  const std::string shown = printable(text);
  const auto beyond_ascii = [](char byte) { return (byte & 0x80) != 0; };
  const bool is_utf8 =
      std::ranges::count_if(shown, beyond_ascii) == std::ranges::count_if(text, beyond_ascii);
  return fmt::format("\"{}\"{}", shown, is_utf8 ? "" : " (not UTF-8: save the file as UTF-8)");
}

void Record::refuse(std::int64_t at, std::string_view expected, std::string_view found) {
  if (error) return;
  error = {at, fmt::format("expected {}, found {}", expected,
                           found.empty() ? "the end of the game's text" : excerpt_of(found, 20))};
}

std::string read_records(const std::string& file_name, std::string_view bytes, const Visit& visit) {
  std::istringstream stream{std::string(bytes)};
  return read_records(file_name, stream, visit);
}

std::string read_records(const std::string& file_name, std::istream& bytes,
                         const Visit& visit) try {
  const std::string start = Pieces("", bytes.rdbuf()).next();
  Pieces pieces(start, bytes.rdbuf());
  if (is_wthor(file_name, start)) {
    std::string whole;
    for (std::string piece; !(piece = pieces.next()).empty();) whole += piece;
    read_wthor(whole, visit);
    return "WTHOR";
  }
  Lines lines(std::move(pieces), file_name);
  const TextFormat format = format_of(lines);
  format.read(lines, visit);
  return format.name;
} catch (const BadFile& fault) {
  throw Error(file_name.empty() ? fault.what() : file_name + ": " + fault.what());
}

}  // namespace flipcheck::records
