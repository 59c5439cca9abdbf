// A table of games as eOthello's: "eOthello_game_id,winner,game_moves", and then a game to a row.
#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/builtin/records/formats.hpp"
#include "harness/builtin/records/move_text.hpp"
#include "harness/builtin/records/scanning.hpp"
#include "harness/builtin/records/scores.hpp"

namespace flipcheck::records {
namespace {

using Fields = std::vector<std::string>;

enum class Column { other, moves, winner, result, black, white };

using Columns = std::vector<Column>;

/// The first comma, semicolon or tab outside quotes, or else 0.
char separator_in(std::string_view row) {
  for (bool quoted = false; const char c : row) {
    if (!quoted && is_among(c, ",;\t")) return c;
    if (c == '"') quoted = !quoted;
  }
  return 0;
}

/// No field that is read can hold a quote.
Fields fields_of(std::string_view row, char separator) {
  Fields fields(1);
  for (bool quoted = false; const char c : row) {
    if (c == '"') {
      quoted = !quoted;
    } else if (c == separator && !quoted) {
      fields.emplace_back();
    } else {
      fields.back() += c;
    }
  }
  for (std::string& field : fields) field = std::string(trimmed(field));
  return fields;
}

/// "black_score", "blackScore" and "Final score (Black)" are one name.
Column column_named(std::string_view field) {
  std::string name = lower_case(field);
  std::erase_if(name, [](char c) { return is_among(c, " _-.()"); });
  name = replaced(replaced(name, "game", ""), "final", "");
  if (name == "moves") return Column::moves;
  if (name == "winner") return Column::winner;
  if (contains(" score result outcome margin ", " " + name + " ")) return Column::result;
  for (const std::string count : {"score", "discs", "disks", "stones", "count"}) {
    if (name == "black" + count || name == count + "black") return Column::black;
    if (name == "white" + count || name == count + "white") return Column::white;
  }
  return Column::other;
}

std::size_t place_of(Column column, const Columns& columns) {
  return std::find(columns.begin(), columns.end(), column) - columns.begin();
}

bool starts_with_a_move(std::string_view field) {
  take_all(field, "0123456789.) ");
  return square_in(field).has_value();
}

/// A header names the moves, and holds none.
std::optional<Columns> columns_named_in(const Fields& fields) {
  Columns columns(fields.size());
  std::transform(fields.begin(), fields.end(), columns.begin(), column_named);
  if (fields.size() < 2 || place_of(Column::moves, columns) == columns.size()) return std::nullopt;
  if (std::any_of(fields.begin(), fields.end(), starts_with_a_move)) return std::nullopt;
  return columns;
}

/// Among the rows, a field that says "moves" is too little to start another table.
bool names_a_result(const Columns& columns) {
  const auto is_result = [](Column one) { return one != Column::other && one != Column::moves; };
  return std::any_of(columns.begin(), columns.end(), is_result);
}

/// A spreadsheet may write 1 as 1.0 or 1,00.
std::string_view without_decimals(std::string_view field) {
  const std::size_t point = field.find_last_not_of('0');
  const bool decimals = point != std::string_view::npos && is_among(field[point], ".,");
  return decimals ? field.substr(0, point) : field;
}

std::optional<int> winner_in(std::string_view field) {
  field = without_decimals(field);
  const bool white = take_prefix(field, "-");
  if (!white) take_prefix(field, "+");
  const std::optional<int> number = take_number(field);
  if (!number || number > 1 || !field.empty()) return std::nullopt;
  return white ? -*number : *number;
}

void read_results(const Fields& fields, const Columns& columns, Record& record) {
  std::string black;
  std::string white;
  for (std::size_t at = 0; at < columns.size(); ++at) {
    const std::string_view field = without_decimals(fields[at]);
    if (columns[at] == Column::black) black = field;
    if (columns[at] == Column::white) white = field;
    if (columns[at] == Column::result) add_scores(scores_in_field(field), record);
    if (columns[at] != Column::winner || field.empty()) continue;
    if (const std::optional<int> winner = winner_in(field)) {
      record.scores.push_back({StoredScore::Kind::winner, *winner});
    } else {
      record.refuse(record.line, "a winner of 1 (Black), -1 or 0", fields[at]);
    }
  }
  const std::string counts = white.empty() ? black : (black.empty() ? "?" : black) + "-" + white;
  add_scores(scores_in_field(counts), record);
}

Record game_in_row(const Line& row, Fields fields, const Columns& columns) {
  Record record{.line = row.number};
  if (refuse_if_hash_numbered(row.text, row.number, record)) return record;
  const std::size_t moves = place_of(Column::moves, columns);
  while (fields.size() > columns.size() && fields.back().empty()) fields.pop_back();
  if (fields.size() > columns.size() || fields.size() <= moves) {
    record.refuse(row.number, counted(columns.size(), "field"), row.text);
    return record;
  }
  fields.resize(columns.size());
  read_moves(fields[moves], row.number, record);
  if (record.plies.empty()) record.refuse(row.number, "a move such as f5", fields[moves]);
  read_results(fields, columns, record);
  return record;
}

}  // namespace

bool is_csv(std::string_view line) {
  constexpr std::size_t kLongestRow = 4096;
  if (line.size() > kLongestRow) return false;
  const Fields fields = fields_of(line, separator_in(line));
  if (columns_named_in(fields)) return true;
  return fields.size() == 3 && starts_among(fields[0], kDigits) && !names_a_square(fields[0]) &&
         winner_in(fields[1]) && square_in(fields[2]);
}

void read_csv(Lines& lines, const Visit& visit) {
  Columns columns{Column::other, Column::winner, Column::moves};  // eOthello's.
  Fields header;
  char separator = 0;
  bool begun = false;
  while (const std::optional<Line> line = lines.take()) {
    const bool empty = line->text.find_first_not_of(",; \t\"") == std::string::npos;
    const bool title = !begun && !is_csv(line->text) && !names_a_square(line->text);
    if (empty || title || is_comment(line->text)) continue;
    // Between semicolons, a comma may be a decimal point or part of a name.
    if (!begun || !is_among(separator, line->text)) separator = separator_in(line->text);
    Fields fields = fields_of(line->text, separator);
    const std::optional<Columns> named = columns_named_in(fields);
    if (named && (!begun || fields == header || names_a_result(*named))) {
      columns = *named;
      header = std::move(fields);
    } else {
      visit(game_in_row(*line, std::move(fields), columns));
    }
    begun = true;
  }
}

}  // namespace flipcheck::records
