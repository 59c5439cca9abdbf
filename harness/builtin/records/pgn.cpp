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

class PgnReader {
 public:
  explicit PgnReader(const Visit& visit) : visit_(visit) {}

  void read(Lines& lines) {
    while (const std::optional<Line> line = lines.take()) {
      if (open_.empty() && line->text.starts_with('#')) continue;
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
    if (record_ && !has_moves_) record_->refuse(line_, "moves after the tags", "");
    for (const std::string& result : std::exchange(results_, {})) add_scores(result, record());
    if (record_) visit_(*record_);
    record_.reset();
    identity_.clear();
    open_.clear();
    has_moves_ = false;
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

  void read_movetext(const std::string& moves) {
    if (trimmed(moves).empty()) return;
    if (trimmed(moves).starts_with("1. ") && record().plies.size() > 1) finish_game();
    has_moves_ = true;
    read_moves(moves, line_, record());
  }

  /// The text up to the next tag, without comments, variations and glyphs such as $2.
  std::string take_movetext(std::string_view& text) {
    std::string moves;
    for (bool in_glyph = false; !text.empty(); text.remove_prefix(1)) {
      const char c = text[0];
      const bool in_braces = open_.ends_with('{');
      in_glyph = c == '$' || (in_glyph && is_among(c, kDigits));
      if (open_.empty() && c == '[') return moves;
      if (!in_braces && is_among(c, ";%")) break;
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
};

}  // namespace

void read_pgn(Lines& lines, const Visit& visit) { PgnReader(visit).read(lines); }

}  // namespace flipcheck::records
