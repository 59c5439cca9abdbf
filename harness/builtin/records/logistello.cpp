// Logistello's lines: "+f5-d6+c3: +04 10". A sign gives the mover, + for Black. After the colon
// comes Black's margin, and then a field that says nothing of the game.
#include "harness/base/text.hpp"
#include "harness/builtin/records/formats.hpp"
#include "harness/builtin/records/move_text.hpp"
#include "harness/builtin/records/scanning.hpp"

namespace flipcheck::records {
namespace {

void read_signed_margin(std::string_view text, Record& record) {
  std::string_view rest = text;
  const bool negative = take_prefix(rest, "-");
  if (!negative) take_prefix(rest, "+");
  const std::optional<int> margin = take_number(rest);
  take_all(rest, "0123456789 \t");
  // Anything more would be a game that lost its line end, and must not go unread.
  if (!margin || !rest.empty()) return record.refuse(record.line, "a margin such as +04", text);
  record.scores.push_back({StoredScore::Kind::margin, negative ? -*margin : *margin});
}

void read_signed_moves(std::string_view text, Record& record) {
  for (; !text.empty(); take_all(text, kBlanks)) {
    if (take_prefix(text, ":")) return read_signed_margin(trimmed(text), record);
    std::string_view rest = text.substr(1);
    const std::optional<Ply> ply = starts_among(text, "+-") ? take_ply(rest) : std::nullopt;
    if (!ply) return record.refuse(record.line, "a move such as +f5 or -d6", text);
    using reference::Disc;
    record.plies.push_back({ply->move, text[0] == '+' ? Disc::black : Disc::white});
    text = rest;
  }
}

}  // namespace

void read_logistello(Lines& lines, const Visit& visit) {
  while (const std::optional<Line> line = lines.take()) {
    if (is_comment(line->text)) continue;
    const std::string_view text = line->text;
    Record record{.line = line->number};
    refuse_if_hash_numbered(text, line->number, record);
    read_signed_moves(trimmed(text.substr(0, text.find('#'))), record);
    visit(record);
  }
}

}  // namespace flipcheck::records
