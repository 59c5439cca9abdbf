// SGF: a game is a tree in parentheses, whose nodes start with ";". Its main line is the first
// variation at each fork, so it ends at the first ")".
#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/builtin/records/formats.hpp"
#include "harness/builtin/records/move_text.hpp"
#include "harness/builtin/records/properties.hpp"
#include "harness/builtin/records/scanning.hpp"
#include "harness/builtin/records/scores.hpp"

namespace flipcheck::records {
namespace {

using reference::Disc;
using reference::Square;

/// Othello programs write "d3". General ones write "dc", as for Go.
std::string with_row_number(std::string point) {
  if (point.size() == 2 && is_among(point[1], "abcdefgh") && is_among(point[0], "abcdefgh")) {
    point[1] = static_cast<char>(point[1] - 'a' + '1');
  }
  return point;
}

std::optional<Square> point_in(const std::string& point) {
  return point.size() == 2 ? square_in(with_row_number(point)) : std::nullopt;
}

class SgfGame {
 public:
  explicit SgfGame(std::int64_t line) : record{.line = line} {}

  void apply(const Property& property) {
    note_other_games(property, record);
    if (record.unsupported) return;
    const auto& [line, name, value] = property;
    if (gives_komi(property)) komi_ = true;
    if (name == "re") add_scores(scores_in_field(value == "0" ? "draw" : value), record);
    if (name == "ab") set_up(property, Disc::black);
    if (name == "aw") set_up(property, Disc::white);
    if (name == "ae") set_up(property, Disc::none);
    if (name == "pl" && record.plies.empty()) {
      first_ = starts_among(value, "Ww2") ? Disc::white : Disc::black;
    }
    if (name != "b" && name != "w") return;
    add_move({line, name, value.empty() || value == "tt" ? "pass" : with_row_number(value)},
             record);
  }

  const Record& finished() {
    if (komi_) record.scores.clear();
    // Discs of one colour are no position, but a handicap on top of the usual four.
    const auto sets = [&](Disc disc) {
      return std::any_of(setup_.begin(), setup_.end(),
                         [&](auto one) { return one.second == disc; });
    };
    if (sets(Disc::black) && sets(Disc::white)) record.start.board = {};
    for (const auto& [square, disc] : setup_) record.start.board[square] = disc;
    if (!first_ && !setup_.empty() && !record.plies.empty()) first_ = record.plies[0].side;
    record.start.to_move = first_.value_or(Disc::black);
    return record;
  }

  Record record;

 private:
  /// One point, or the two corners of a rectangle.
  void set_up(const Property& property, Disc disc) {
    const std::string& value = property.value;
    const std::optional<Square> from = point_in(value.substr(0, value.find(':')));
    const std::optional<Square> to = point_in(value.substr(value.find(':') + 1));
    if (!from || !to) return record.refuse(property.line, "a square such as d4", value);
    if (!record.plies.empty()) record.unsupported = "it sets up discs after a move";
    for (int row = from->row; row <= to->row; ++row) {
      for (int column = from->column; column <= to->column; ++column) {
        setup_.push_back({{row, column}, disc});
      }
    }
  }

  std::vector<std::pair<Square, Disc>> setup_;
  std::optional<Disc> first_;
  bool komi_ = false;
};

class SgfReader {
 public:
  SgfReader(Lines& lines, const Visit& visit) : scanner_(lines), visit_(visit) {}

  void read() {
    while (depth_ > 0 || scanner_.find_game()) {
      if (depth_ == 0) game_ = SgfGame(scanner_.line());
      if (!take_part()) {
        game_.record.refuse(
            scanner_.line(),
            depth_ > 0 ? "a node such as ;B[d3], or \")\"" : "\"(;\" to start a game",
            scanner_.ahead());
        scanner_.skip_to_next_game();
        depth_ = 0;
      }
      if (depth_ == 0) finish_game();
    }
  }

 private:
  bool take_part() {
    if (depth_ > 0 && scanner_.take(")")) {
      on_main_line_ = false;
      --depth_;
      return true;
    }
    const std::int64_t line = scanner_.line();
    const bool opens = scanner_.take("(");
    if ((!opens && depth_ == 0) || !scanner_.take(";")) return false;
    Record flaws;
    const std::vector<Property> node = scanner_.take_properties(flaws);
    // Only a root has these, so the game before was cut short, and this is not its variation.
    const auto of_a_root = [](const Property& one) { return one.name == "gm" || one.name == "ff"; };
    if (opens && depth_ > 0 && std::any_of(node.begin(), node.end(), of_a_root)) {
      game_.record.refuse(line, "\")\" before the next game", "(;");
      finish_game();
      game_ = SgfGame(node[0].line);
    }
    if (opens) ++depth_;
    for (const Property& property : node) {
      if (on_main_line_) game_.apply(property);
    }
    if (!game_.record.error) game_.record.error = flaws.error;
    return !flaws.error;
  }

  void finish_game() {
    visit_(game_.finished());
    depth_ = 0;
    on_main_line_ = true;
  }

  PropertyScanner scanner_;
  const Visit& visit_;
  SgfGame game_{0};
  std::int64_t depth_ = 0;
  bool on_main_line_ = true;
};

}  // namespace

void read_sgf(Lines& lines, const Visit& visit) { SgfReader(lines, visit).read(); }

}  // namespace flipcheck::records
