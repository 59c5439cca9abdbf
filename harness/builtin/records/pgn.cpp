// Othello PGN: tags in brackets, then numbered moves. Comments and variations are skipped.
#include <set>

#include "harness/base/text.hpp"
#include "harness/builtin/records/move_text.hpp"

namespace flipcheck::records {
namespace {

class PgnReader {
 public:
  explicit PgnReader(const Visit& visit) : visit_(visit) {}

  void read(std::string_view text) {
    for (std::string_view line : lines_of(text)) {
      ++line_;
      line = trimmed(line);
      // A tag with a value ends a comment that was never closed, so that the next game is read.
      if (line.starts_with('[') && (open_.empty() || line.ends_with("\"]"))) {
        while (!line.empty()) take_tag(line);
      } else if (const std::string moves = without_comments(line); !trimmed(moves).empty()) {
        has_moves_ = true;
        read_moves(moves, line_, record());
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
    if (record_) visit_(*record_);
    record_.reset();
    tags_.clear();
    open_.clear();
    has_moves_ = false;
  }

  void take_tag(std::string_view& line) {
    const std::size_t opening = line.find('"');
    const std::size_t closing = line.find("\"]", opening + 1);
    if (!line.starts_with('[') || opening == std::string_view::npos ||
        closing == std::string_view::npos) {
      if (has_moves_ && line.starts_with('[')) finish_game();
      record().refuse(line_, R"(a tag such as [Result "52-12"])", line);
      line = "";
      return;
    }
    const std::string name = lower_case(trimmed(line.substr(1, opening - 1)));
    const std::string_view value = line.substr(opening + 1, closing - opening - 1);
    line = trimmed(line.substr(closing + 2));

    if (has_moves_ || tags_.contains(name)) finish_game();
    tags_.insert(name);
    Record& game = record();
    if (name == "result") game.score = score_in(value);
    if (name == "fen") game.unsupported = "it starts from a FEN position";
  }

  std::string without_comments(std::string_view line) {
    std::string moves;
    for (bool in_glyph = false; const char c : line) {
      const bool in_braces = open_.ends_with('{');
      in_glyph = c == '$' || (in_glyph && c >= '0' && c <= '9');
      if (!open_.empty() && c == (in_braces ? '}' : ')')) {
        open_.pop_back();
        moves += ' ';
      } else if (!in_braces && (c == '{' || c == '(')) {
        open_ += c;
      } else if (!in_braces && (c == ';' || c == '%')) {
        break;
      } else if (open_.empty() && !in_glyph) {
        moves += c;
      }
    }
    return moves;
  }

  const Visit& visit_;
  std::int64_t line_ = 0;
  std::optional<Record> record_;
  std::set<std::string> tags_;
  std::string open_;  // The brackets that are not yet closed.
  bool has_moves_ = false;
};

}  // namespace

void read_pgn(std::string_view text, const Visit& visit) { PgnReader(visit).read(text); }

}  // namespace flipcheck::records
