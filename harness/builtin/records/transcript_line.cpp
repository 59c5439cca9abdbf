#include "harness/builtin/records/transcript_line.hpp"

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/builtin/records/boards.hpp"
#include "harness/builtin/records/move_text.hpp"
#include "harness/builtin/records/scanning.hpp"

namespace flipcheck::records {
namespace {

/// Any byte outside ASCII counts, for names in other scripts.
bool is_letter(char c) { return is_among(c, kLetters) || static_cast<unsigned char>(c) >= 0x80; }

bool has_a_word(std::string_view text) {
  const auto letter = [](char c, bool) { return is_letter(c); };
  return std::search_n(text.begin(), text.end(), 3, true, letter) != text.end();
}

/// Where one letter stands before a digit, as in a move, be it garbled like "z9". Else the size.
std::size_t start_of_moves(std::string_view text) {
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    const bool alone = at == 0 || !is_letter(text[at - 1]);
    if (alone && is_among(text[at], kLetters) && is_among(text[at + 1], kDigits)) return at;
  }
  return text.size();
}

/// "Tiger: f5d6c3" or "Tiger f5d6c3". If a garbled first move were taken for a name, the second
/// would come first, and that is never legal. So only a word and a colon may precede such a move.
std::optional<Record> named_game(std::string_view text, std::int64_t line) {
  const std::size_t colon = text.find(':');
  const std::size_t moves = start_of_moves(text);
  const bool marked = moves > 0 && colon != std::string_view::npos &&
                      names_a_square(text.substr(colon)) &&
                      (colon < moves || has_a_word(text.substr(0, moves)));
  const std::size_t end = marked ? colon + 1 : moves;
  if (holds_moves(text.substr(0, end))) return std::nullopt;
  Record record{.line = line};
  read_moves(text.substr(end), line, record);
  if (record.plies.empty()) return std::nullopt;
  const std::optional<reference::Square> first = record.plies[0].move;
  const bool opens = first && is_legal(record.start.board, *first, record.start.to_move);
  const bool worded = has_a_word(text.substr(0, end));
  if ((marked && worded) || (opens && (marked || worded))) return record;
  return std::nullopt;
}

std::optional<int> take_leading_number(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<int> number = take_number(rest);
  if (!number || !starts_among(rest, ".) \t")) return std::nullopt;
  text = trimmed(rest.substr(1));
  return number;
}

void read_from_board(std::string_view text, Record& record) {
  const std::optional<reference::Game> start = take_board(text);
  if (!start) {
    return record.refuse(record.line, "64 squares of X, O and -, and the side to move", text);
  }
  record.start = *start;
  take_all(text, " \t;");
  // OBF may go on with the values of the legal moves, as "G8:+18; H1:+12;". None is played.
  if (std::string_view rest = text; take_ply(rest) && rest.starts_with(':')) return;
  read_moves(text, record.line, record);
}

}  // namespace

TranscriptLine read_transcript_line(std::string_view text, std::int64_t line) {
  TranscriptLine read{{.line = line}};
  if (refuse_if_hash_numbered(text, line, read.record)) return read;
  text = trimmed(text.substr(0, text.find('#')));
  std::string_view rest = text;
  // In "7) 1. f5 d6", it is the last number that the next line may follow.
  while (const std::optional<int> number = take_leading_number(rest)) read.number = number;
  read.run_together = square_in(rest) && square_in(rest.substr(2));
  if (starts_like_a_board(rest)) {
    read_from_board(rest, read.record);
    read.headed = true;
    return read;
  }
  read_moves(text, line, read.record);
  if (std::optional<Record> named = read.record.error ? named_game(rest, line) : std::nullopt) {
    read.record = std::move(*named);
    read.headed = true;
  }
  return read;
}

}  // namespace flipcheck::records
