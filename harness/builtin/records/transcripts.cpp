// Transcripts: one game to a line, or a numbered game over several lines. # starts a comment.
#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/builtin/records/move_text.hpp"

namespace flipcheck::records {
namespace {

/// Whether a line starts with a move number, "2." or later, that follows on from `plies` plies.
/// A list of games that are each numbered does not, as its first game is longer than that.
bool continues(std::string_view line, std::size_t plies) {
  const std::size_t digits = line.find_first_not_of("0123456789");
  if (digits == 0 || digits > 3 || !contains(".) ", line.substr(digits, 1))) return false;
  const std::size_t number = std::stoul(std::string(line.substr(0, digits)));
  constexpr std::size_t kUnwrittenPasses = 12;
  const auto follows = [&](std::size_t before) {
    return plies <= before && before <= plies + std::min(kUnwrittenPasses, plies / 2);
  };
  return number > 1 && (follows(number - 1) || follows(2 * (number - 1)));
}

}  // namespace

void read_transcripts(std::string_view text, const Visit& visit) {
  std::optional<Record> record;
  std::int64_t number = 0;
  for (std::string_view line : lines_of(text)) {
    ++number;
    line = trimmed(line.substr(0, line.find('#')));
    if (line.empty()) continue;
    if (!record || !continues(line, record->plies.size())) {
      if (record) visit(*record);
      record = Record{.line = number};
    }
    read_moves(line, number, *record);
    if (record->plies.empty()) record->refuse(number, "a move such as f5", line);
  }
  if (record) visit(*record);
}

}  // namespace flipcheck::records
