// GGF: each game stands between "(;" and ";)", as properties such as BO[8 ...] and B[d3/eval/time].
#include <algorithm>

#include "harness/base/text.hpp"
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

/// A number is Black's margin, be it 1 or without a sign.
void read_ggf_result(const std::string& value, Record& record) {
  using Kind = StoredScore::Kind;
  const bool numeric = value.find_first_of(kLetters) == std::string::npos;
  for (StoredScore& score : scores_in_field(value)) {
    if (score.kind == Kind::bare_number || (numeric && score.kind == Kind::winner)) {
      score.kind = Kind::margin;
    }
    record.scores.push_back(std::move(score));
  }
}

/// In a type's code, such as "s8kr18", k stands for komi and a for anti-Othello.
bool changes_the_score(std::string_view word) {
  const bool code = word.find_first_not_of("0123456789abkrsw") == std::string_view::npos;
  return code ? contains_any(word, {"a", "k"}) : contains_any(word, {"anti", "komi"});
}

bool is_variant(const Property& property) {
  if (property.name != "ty") return gives_komi(property);
  const std::string type = lower_case(property.value);
  const std::vector<std::string_view> words = words_of(type);
  return std::any_of(words.begin(), words.end(), changes_the_score);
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
    if (is_variant(property)) scored = false;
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
