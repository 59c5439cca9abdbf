// A table of games as eOthello's: "eOthello_game_id,winner,game_moves", and then a game to a row.
#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/builtin/records/formats.hpp"
#include "harness/builtin/records/move_text.hpp"
#include "harness/builtin/records/scanning.hpp"

namespace flipcheck::records {
namespace {

using Fields = std::vector<std::string>;

/// Without a header, they are eOthello's.
struct Columns {
  std::size_t count = 3;
  std::optional<std::size_t> winner = 1;
  std::size_t moves = 2;
};

/// The first comma, semicolon or tab is the separator. No field that is read can hold a quote.
Fields fields_of(std::string_view row) {
  Fields fields(1);
  char separator = 0;
  for (bool quoted = false; const char c : row) {
    if (separator == 0 && !quoted && is_among(c, ",;\t")) separator = c;
    if (c == '"') {
      quoted = !quoted;
    } else if (c == separator && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  for (std::string& field : fields) field = lower_case(trimmed(field));
  return fields;
}

std::optional<Columns> columns_named_in(const Fields& fields) {
  const auto column = [&](std::initializer_list<const char*> names) -> std::optional<std::size_t> {
    const auto at = std::find_first_of(fields.begin(), fields.end(), names.begin(), names.end());
    return at == fields.end() ? std::nullopt : std::optional(at - fields.begin());
  };
  const std::optional<std::size_t> moves = column({"game_moves", "game moves", "moves"});
  if (!moves || fields.size() < 2) return std::nullopt;
  return Columns{fields.size(), column({"winner"}), *moves};
}

/// A spreadsheet may write 1 as 1.0 or 1,00.
std::optional<int> winner_in(std::string_view field) {
  const bool white = take_prefix(field, "-");
  if (!white) take_prefix(field, "+");
  const std::optional<int> number = take_number(field);
  if (take_prefix(field, ".") || take_prefix(field, ",")) take_all(field, "0");
  if (!number || number > 1 || !field.empty()) return std::nullopt;
  return white ? -*number : *number;
}

Record game_in_row(const Line& row, Fields fields, const Columns& columns) {
  Record record{.line = row.number};
  while (fields.size() > columns.count && fields.back().empty()) fields.pop_back();
  if (fields.size() > columns.count || fields.size() <= columns.moves) {
    record.refuse(row.number, counted(columns.count, "field"), row.text);
    return record;
  }
  fields.resize(columns.count);
  read_moves(fields[columns.moves], row.number, record);
  if (record.plies.empty()) record.refuse(row.number, "a move such as f5", fields[columns.moves]);
  if (!columns.winner || fields[*columns.winner].empty()) return record;
  if (const std::optional<int> winner = winner_in(fields[*columns.winner])) {
    record.scores.push_back({StoredScore::Kind::winner, *winner});
  } else {
    record.refuse(row.number, "a winner of 1 (Black), -1 or 0", fields[*columns.winner]);
  }
  return record;
}

}  // namespace

bool is_csv(std::string_view line) {
  constexpr std::size_t kLongestRow = 4096;
  if (line.size() > kLongestRow) return false;
  const Fields fields = fields_of(line);
  if (columns_named_in(fields)) return true;
  return fields.size() == 3 && starts_among(fields[0], kDigits) && !names_a_square(fields[0]) &&
         winner_in(fields[1]) && square_in(fields[2]);
}

void read_csv(Lines& lines, const Visit& visit) {
  Columns columns;
  bool begun = false;
  while (const std::optional<Line> line = lines.take()) {
    const bool empty = line->text.find_first_not_of(",; \t\"") == std::string::npos;
    const bool title = !begun && !is_csv(line->text) && !names_a_square(line->text);
    if (empty || title || line->text.starts_with('#')) continue;
    begun = true;
    Fields fields = fields_of(line->text);
    if (const std::optional<Columns> named = columns_named_in(fields)) {
      columns = *named;
    } else {
      visit(game_in_row(*line, std::move(fields), columns));
    }
  }
}

}  // namespace flipcheck::records
