#include "harness/builtin/records/record.hpp"

#include <fmt/format.h>

#include "harness/base/files.hpp"
#include "harness/base/text.hpp"

namespace flipcheck::records {
namespace {

/// The game count's high bytes are zero, and no text, even in UTF-16, has two zeros in a row.
bool looks_like_wthor(std::string_view bytes) {
  return bytes.size() >= 8 && bytes[6] == 0 && bytes[7] == 0;
}

std::string as_plain_text(std::string_view bytes) {
  std::string text = with_line_feeds(decoded_text(bytes));
  if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
  if (text.ends_with('\x1a')) text.pop_back();
  return text;
}

}  // namespace

void Record::refuse(std::int64_t at, std::string_view expected, std::string_view found) {
  if (error) return;
  constexpr std::size_t kShown = 20;
  const std::string shown = printable(found.substr(0, std::min(found.find('\n'), kShown)));
  error = {at, fmt::format("expected {}, found {}", expected,
                           found.empty() ? "the end of the game's text" : '"' + shown + '"')};
}

std::string read_records(const std::string& file_name, std::string_view bytes, const Visit& visit) {
  if (lower_case(file_name).ends_with(".wtb") || looks_like_wthor(bytes)) {
    read_wthor(bytes, visit);
    return "WTHOR";
  }
  const std::string text = as_plain_text(bytes);
  const std::size_t first_tag = text.find('[');
  if (text.find("(;") < first_tag) {
    read_ggf(text, visit);
    return "GGF";
  }
  if (first_tag != std::string::npos && (text.find('"', first_tag) < text.find('\n', first_tag))) {
    read_pgn(text, visit);
    return "PGN";
  }
  read_transcripts(text, visit);
  return "transcripts";
}

}  // namespace flipcheck::records
