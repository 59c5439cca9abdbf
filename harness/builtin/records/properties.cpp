#include "harness/builtin/records/properties.hpp"

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/builtin/records/move_text.hpp"
#include "harness/builtin/records/scanning.hpp"

namespace flipcheck::records {
namespace {

bool opens_a_game(std::string_view text) {
  return take_prefix(text, "(;") && !take_all(text, kLetters).empty() && text.starts_with('[');
}

}  // namespace

bool PropertyScanner::next_line() {
  std::optional<Line> next = lines_.take();
  rest_ = {};
  if (!next) return false;
  line_ = std::move(*next);
  rest_ = line_.text;
  return true;
}

std::string_view PropertyScanner::ahead() {
  take_all(rest_, kBlanks);
  if (rest_.empty()) next_line();
  return rest_;
}

bool PropertyScanner::take(std::string_view mark) {
  ahead();
  return take_prefix(rest_, mark);
}

bool PropertyScanner::find_game() {
  while (starts_among(ahead(), kDigits) || is_comment(rest_)) {
    if (take_all(rest_, kDigits).empty()) next_line();
  }
  return !rest_.empty();
}

void PropertyScanner::skip_to_next_game() {
  while (!ahead().empty() && !rest_.starts_with("(;")) {
    rest_.remove_prefix(std::min(rest_.find("(;"), rest_.size()));
  }
}

/// A value that is cut short must not swallow the next game.
std::optional<std::string> PropertyScanner::take_value() {
  std::string value;
  while (!take_prefix(rest_, "]")) {
    if (opens_a_game(rest_)) return std::nullopt;
    take_prefix(rest_, "\\");
    value += rest_.empty() ? ' ' : rest_[0];
    if (!rest_.empty()) {
      rest_.remove_prefix(1);
    } else if (!next_line()) {
      return std::nullopt;
    }
  }
  return std::string(trimmed(value));
}

std::vector<Property> PropertyScanner::take_properties(Record& record) {
  std::vector<Property> properties;
  while (starts_among(ahead(), kLetters)) {
    const std::string_view start = rest_;
    const std::string name = lower_case(take_all(rest_, kLetters).substr(0, 8));
    if (!rest_.empty() && !starts_among(rest_, "[ \t")) rest_ = start;
    if (!ahead().starts_with('[')) record.refuse(line(), "a property such as B[d3]", rest_);
    for (std::int64_t at = line(); take("["); at = line()) {
      std::optional<std::string> value = take_value();
      if (!value) record.refuse(at, "\"]\"", "");
      if (value) properties.push_back({at, name, std::move(*value)});
    }
    if (record.error) break;
  }
  return properties;
}

void note_other_games(const Property& property, Record& record) {
  std::string_view value = property.value;
  if (property.name == "gm") {
    const std::string game = lower_case(value);
    if (game == "othello" || game == "reversi" || game == "2") return;
    record.unsupported = starts_among(game, kDigits)
                             ? "it is game " + printable(value.substr(0, 20)) + ", and Othello is 2"
                             : "it is a game of " + printable(value.substr(0, 20));
  } else if (property.name == "bo" || property.name == "sz") {
    const std::string_view size = take_all(value, "0123456789:");
    if (size.empty() || size == "8" || size == "8:8") return;
    record.unsupported = "its board has size " + std::string(size.substr(0, 5));
  }
}

bool gives_komi(const Property& property) {
  return property.name == "km" && property.value.find_first_of("123456789") != std::string::npos;
}

void add_move(const Property& property, Record& record) {
  const std::string_view value = property.value;
  std::string_view move = trimmed(value.substr(0, value.find('/')));
  const std::optional<Ply> ply = take_ply(move);
  if (!ply || !move.empty()) {
    return record.refuse(property.line, "a move such as d3, or a pass", value);
  }
  using reference::Disc;
  record.plies.push_back({ply->move, property.name == "b" ? Disc::black : Disc::white});
}

}  // namespace flipcheck::records
