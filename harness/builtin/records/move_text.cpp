#include "harness/builtin/records/move_text.hpp"

#include "harness/base/text.hpp"
#include "harness/builtin/records/scanning.hpp"
#include "harness/builtin/records/scores.hpp"

namespace flipcheck::records {
namespace {

/// A move number, or a result among the moves. Straight after a move a number needs its dot, or
/// "f51" would pass.
bool take_numbering(std::string_view& text, bool after_move, Record& record) {
  std::string_view rest = text;
  if (!take_number(rest)) return false;
  const bool dotted = !take_all(rest, ".)").empty();
  if (!dotted && after_move) return false;
  if (!dotted && starts_among(rest, "-/")) {
    take_all(rest, "0123456789-/");
    std::string_view numbers = text.substr(0, text.size() - rest.size());
    numbers = numbers.substr(0, numbers.find_last_of(kDigits) + 1);
    const std::optional<Scores> scores = scores_in(numbers);
    if (!scores) return false;
    add_scores(*scores, record);
  } else if (!dotted && !rest.empty() && !starts_among(rest, kBlanks)) {
    return false;
  }
  text = rest;
  return true;
}

}  // namespace

std::optional<reference::Square> square_in(std::string_view text) {
  if (text.size() < 2) return std::nullopt;
  const char first_column = text[0] < 'a' ? 'A' : 'a';
  const reference::Square square{text[1] - '0', text[0] - first_column + 1};
  return on_board(square) ? std::optional(square) : std::nullopt;
}

bool names_a_square(std::string_view text) {
  while (!text.empty() && !square_in(text)) text.remove_prefix(1);
  return !text.empty();
}

bool starts_with_first_move(std::string_view text) {
  const std::optional<reference::Square> move = square_in(text);
  return move && is_legal(reference::opening().board, *move, reference::Disc::black);
}

bool holds_moves(std::string_view text) {
  for (; !text.empty(); text.remove_prefix(1)) {
    if (!square_in(text)) continue;
    std::string_view rest = text.substr(2);
    take_all(rest, " \t,;.)+-0123456789");
    if (square_in(rest)) return true;
  }
  return false;
}

bool is_hash_numbered(std::string_view line) {
  constexpr std::size_t kSearched = 200;
  line = line.substr(0, kSearched);
  // "#1. f5 d6" is a numbered line that was commented out.
  if (!take_prefix(line, "#") || !take_number(line) || starts_among(line, ".)")) return false;
  take_all(line, " \t:,+");
  return square_in(line) || line.starts_with("(;") || holds_moves(line);
}

bool refuse_if_hash_numbered(std::string_view text, std::int64_t line, Record& record) {
  if (!is_hash_numbered(text)) return false;
  record.refuse(line, R"(no "#" before a game's number, or a blank after it in a comment)", text);
  return true;
}

std::optional<Ply> take_ply(std::string_view& text) {
  if (const auto move = square_in(text)) {
    text.remove_prefix(2);
    return Ply{move};
  }
  const std::string start = lower_case(text.substr(0, 4));
  for (const std::string_view pass : {"pass", "pa", "ps", "--"}) {
    if (!start.starts_with(pass)) continue;
    text.remove_prefix(pass.size());
    return Ply{std::nullopt};
  }
  return std::nullopt;
}

void read_moves(std::string_view text, std::int64_t line, Record& record) {
  text = trimmed(text);
  for (bool after_move = false; !text.empty();) {
    if (const std::optional<Ply> ply = take_ply(text)) {
      // A number that ends a line is no score if more moves follow it.
      while (!record.scores.empty() &&
             record.scores.back().kind == StoredScore::Kind::bare_number) {
        record.scores.pop_back();
      }
      record.plies.push_back(*ply);
      after_move = true;
      continue;
    }
    const bool glued = after_move && starts_among(text, kDigits);
    if (const auto scores = glued ? std::nullopt : scores_in(text)) {
      return add_scores(*scores, record);
    }
    if (!take_prefix(text, "-") && take_all(text, " \t,;.!?*").empty() &&
        !take_numbering(text, after_move, record)) {
      return record.refuse(line, "a move such as f5", text);
    }
    after_move = false;
  }
}

}  // namespace flipcheck::records
