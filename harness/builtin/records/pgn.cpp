// Othello PGN: tags in brackets, then numbered moves. Comments and variations are skipped.
#include <map>
#include <utility>

#include "harness/base/text.hpp"
#include "harness/builtin/records/boards.hpp"
#include "harness/builtin/records/formats.hpp"
#include "harness/builtin/records/move_text.hpp"
#include "harness/builtin/records/scanning.hpp"
#include "harness/builtin/records/scores.hpp"

namespace flipcheck::records {
namespace {

struct Tag {
  std::string name;  // In lower case.
  std::string value;
};

bool starts_a_tag(std::string_view text) {
  return take_prefix(text, "[") && !take_all(text, kLetters).empty() && text.starts_with(" \"");
}

/// Many programs escape nothing, so only a quote before "]" ends the value. An escaped one does
/// too if nothing but a tag follows, as in [Site "C:\"].
std::optional<Tag> take_tag(std::string_view& text) {
  const std::size_t opening = text.find('"');
  if (opening == std::string_view::npos) return std::nullopt;
  for (std::size_t at = opening + 1, backslashes = 0; at < text.size(); ++at) {
    const bool escaped = backslashes % 2 == 1;
    backslashes = text[at] == '\\' ? backslashes + 1 : 0;
    std::string_view rest = text.substr(at);
    if (!take_prefix(rest, "\"")) continue;
    take_all(rest, kBlanks);
    if (!take_prefix(rest, "]")) continue;
    take_all(rest, kBlanks);
    if (escaped && !rest.empty() && !starts_a_tag(rest)) continue;
    Tag tag{lower_case(trimmed(text.substr(1, opening - 1))),
            std::string(text.substr(opening + 1, at - opening - 1))};
    text = rest;
    return tag;
  }
  return std::nullopt;
}

/// Takes the "1." or "1)" of a first move, but not the "1..." of the reply to it.
bool take_first_number(std::string_view& text) {
  std::string_view rest = text;
  if (take_number(rest) != 1 || take_all(rest, ".)").size() != 1) return false;
  if (starts_among(rest, kDigits)) return false;
  text = trimmed(rest);
  return true;
}

/// Where the next word that is a first move's number starts, or else the size.
std::size_t next_first_number(std::string_view text) {
  for (std::size_t at = 1; at < text.size(); ++at) {
    std::string_view rest = text.substr(at);
    if (is_among(text[at - 1], kBlanks) && take_first_number(rest)) return at;
  }
  return text.size();
}

bool ends_with_result(std::string_view moves) {
  const std::string_view word = moves.substr(moves.find_last_of(kBlanks) + 1);
  return word == "*" || (contains(word.substr(1), "-") && scores_in(word));
}

class PgnReader {
 public:
  explicit PgnReader(const Visit& visit) : visit_(visit) {}

  void read(Lines& lines) {
    while (const std::optional<Line> line = lines.take()) {
      if (open_.empty() && is_comment(line->text)) continue;
      if (!open_.ends_with('{') && line->text.starts_with('%')) continue;
      line_ = line->number;
      if (line->after_blank) last_tag_.clear();
      std::string_view text = line->text;
      // A tag ends a comment that was never closed, so that the next game is read.
      if (std::string_view rest = text;
          !open_.empty() && text.starts_with('[') && take_tag(rest) && rest.empty()) {
        finish_game();
      }
      while (!text.empty()) {
        if (open_.empty() && text.starts_with('[')) read_tag(text);
        read_movetext(take_movetext(text));
      }
    }
    finish_game();
  }

 private:
  Record& record() {
    if (!record_) record_ = Record{.line = line_};
    return *record_;
  }

  void finish_game() {
    if (!open_.empty()) record().refuse(line_, "the end of a comment or a variation", "");
    open_.clear();
    hand_over_game();
  }

  void hand_over_game() {
    if (record_ && !has_moves_) record_->refuse(line_, "moves after the tags", "");
    for (const std::string& result : std::exchange(results_, {})) {
      add_scores(scores_in_field(result), record());
    }
    if (record_) visit_(*record_);
    record_.reset();
    identity_.clear();
    has_moves_ = false;
    after_result_ = false;
  }

  /// Edax writes Date twice. A second Event, or other players, mean a game that lost its moves.
  bool belongs_to_another_game(const Tag& tag) {
    const bool repeats_last = std::exchange(last_tag_, tag.name) == tag.name;
    if (!contains(" event black white result fen ", " " + tag.name + " ")) return false;
    const auto [known, is_new] = identity_.emplace(tag.name, tag.value);
    return !is_new && !repeats_last && (tag.name == "event" || known->second != tag.value);
  }

  void read_tag(std::string_view& text) {
    if (has_moves_) finish_game();
    const std::optional<Tag> tag = take_tag(text);
    if (!tag) {
      return record().refuse(line_, R"(a tag such as [Result "52-12"])", std::exchange(text, ""));
    }
    if (belongs_to_another_game(*tag)) {
      finish_game();
      identity_.emplace(tag->name, tag->value);
    }
    Record& game = record();
    if (tag->name == "result") results_.push_back(tag->value);
    if (tag->name != "fen") return;
    const std::optional<reference::Game> start = board_in_fen(tag->value);
    if (start) game.start = *start;
    if (!start) game.unsupported = "its FEN is not 8 rows of p, P and numbers, and then b or w";
  }

  /// A game needs no tags. No first move is a legal reply, so "1. f5" and "1. d6" are one game.
  bool starts_another_game(std::string_view moves) const {
    const std::size_t plies = record_ ? record_->plies.size() : 0;
    if (plies == 0) return false;
    if (take_first_number(moves)) return plies > 1 || starts_with_first_move(moves);
    return (take_number(moves) == 1 || after_result_) && starts_with_first_move(trimmed(moves));
  }

  void read_movetext(std::string_view text) {
    while (!(text = trimmed(text)).empty()) {
      const std::string_view moves = trimmed(text.substr(0, next_first_number(text)));
      text.remove_prefix(moves.size());
      if (starts_another_game(moves)) hand_over_game();
      has_moves_ = true;
      after_result_ = ends_with_result(moves);
      read_moves(moves, line_, record());
    }
  }

  /// The text up to the next tag, without comments, variations and glyphs such as $2.
  std::string take_movetext(std::string_view& text) {
    std::string moves;
    for (bool in_glyph = false; !text.empty(); text.remove_prefix(1)) {
      const char c = text[0];
      const bool in_braces = open_.ends_with('{');
      in_glyph = c == '$' || (in_glyph && is_among(c, kDigits));
      if (open_.empty() && c == '[') return moves;
      // Past the first column, "%" is no escape. It may start a remark, but must hide no move.
      const bool percent = open_.empty() && c == '%';
      if (percent && names_a_square(text)) moves += text;
      if (percent || (!in_braces && c == ';')) break;
      if (!open_.empty() && c == (in_braces ? '}' : ')')) {
        open_.pop_back();
        moves += ' ';
      } else if (!in_braces && is_among(c, "{(")) {
        open_ += c;
      } else if (open_.empty() && !in_glyph) {
        moves += c;
      }
    }
    text = "";
    return moves;
  }

  const Visit& visit_;
  std::int64_t line_ = 0;
  std::optional<Record> record_;
  std::map<std::string, std::string> identity_;
  std::vector<std::string> results_;
  std::string last_tag_;
  std::string open_;  // The brackets that are not yet closed.
  bool has_moves_ = false;
  bool after_result_ = false;
};

}  // namespace

void read_pgn(Lines& lines, const Visit& visit) { PgnReader(visit).read(lines); }

}  // namespace flipcheck::records
