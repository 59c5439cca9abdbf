// What went wrong on one input, as data for the terminal and for the report page.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace flipcheck {

struct Problem;

/// A board to draw. Squares are numbered from 0, by row and then column.
struct Diagram {
  static constexpr char kEmpty = '.';
  static constexpr char kBlack = 'B';
  static constexpr char kWhite = 'W';
  static constexpr char kListed = '+';  // An empty square that is listed as a legal move.

  std::string title;
  int columns = 8;
  std::string squares;
  std::optional<int> move{};
  std::set<int> wrong{};
  bool lettered_columns = false;

  [[nodiscard]] char column_label(int column) const {
    return static_cast<char>((lettered_columns ? 'A' : '1') + column);
  }
};

struct LineDifference {
  std::size_t number = 0;  // From 1.
  /// With their endings; empty where the output has ended.
  std::string expected;
  std::string got;
};

struct Explanation {
  std::optional<LineDifference> line;
  /// What produced the line: "game 1, M35 on input line 12".
  std::string origin;
  std::vector<Diagram> boards;
  std::vector<std::string> notes;
};

/// Boards are drawn only if `input` is valid.
Explanation explain(const Problem& problem, const std::string& input, const std::string& expected,
                    const std::string& got);

/// Adds the two boards, with the squares that differ marked on both.
void add_compared_boards(Explanation& explanation, Diagram expected, Diagram got);

/// A line of output with its invisible characters spelled out.
std::string shown_line(const std::string& line);

std::string draw_side_by_side(const std::vector<Diagram>& boards);

std::string as_text(const Explanation& explanation);

}  // namespace flipcheck
