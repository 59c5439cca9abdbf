// GGF: each game stands between "(;" and ";)", as properties such as BO[8 ...] and B[d3/eval/time].
#include "harness/builtin/records/boards.hpp"
#include "harness/builtin/records/formats.hpp"
#include "harness/builtin/records/properties.hpp"
#include "harness/builtin/records/scanning.hpp"
#include "harness/builtin/records/scores.hpp"

namespace flipcheck::records {
namespace {

void read_ggf_board(const Property& property, Record& record) {
  std::string_view rest = property.value;
  const auto start = take_prefix(rest, "8") ? take_board(rest) : std::nullopt;
  if (!start || !rest.empty()) {
    return record.refuse(property.line, "BO[8, 64 squares of -, * and O, and the side to move]",
                         property.value);
  }
  record.start = *start;
}

/// A suffix, such as ":r" or ":t", marks a game that was resigned or lost on time.
void read_ggf_result(const std::string& value, Record& record) {
  const auto scores = scores_in(starts_among(value, kDigits) ? "+" + value : value);
  if (!scores) return add_scores(value, record);
  for (const StoredScore& score : *scores) {
    record.scores.push_back({StoredScore::Kind::margin, score.value});
  }
}

void read_ggf_game(PropertyScanner& scanner, Record& record) {
  if (!scanner.take("(;")) {
    return record.refuse(scanner.line(), "\"(;\" to start a game", scanner.ahead());
  }
  bool scored = true;
  for (const Property& property : scanner.take_properties(record)) {
    note_other_games(property, record);
    if (record.unsupported) break;
    const auto& [line, name, value] = property;
    // The letters of the type for komi and for anti-Othello.
    const bool variant = name == "ty" && value.find_first_of("kKaA") != std::string::npos;
    if (variant || gives_komi(property)) scored = false;
    if (name == "bo") read_ggf_board(property, record);
    if (name == "re") read_ggf_result(value, record);
    if (name == "b" || name == "w") add_move(property, record);
  }
  if (!scored) record.scores.clear();
  const std::int64_t last_line = scanner.line();
  if (scanner.take(";)")) return;
  record.refuse(last_line, "a property such as B[d3], or \";)\"", scanner.ahead());
}

}  // namespace

void read_ggf(Lines& lines, const Visit& visit) {
  for (PropertyScanner scanner(lines); scanner.find_game();) {
    Record record{.line = scanner.line()};
    read_ggf_game(scanner, record);
    if (record.error) scanner.skip_to_next_game();
    visit(record);
  }
}

}  // namespace flipcheck::records
