// What went wrong on one input, as data for the terminal and for the report page.
#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace flipcheck {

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

/// One line of an output, with its ending; empty where the output has ended.
struct MarkedLine {
  std::string text;
  std::size_t column = 0;  // Of the first byte that differs, from 0.
};

struct LineDifference {
  std::size_t number = 0;  // From 1, in the program's output.
  MarkedLine expected;
  MarkedLine got;
};

struct Growth {
  std::string label;  // "n = 3,125".
  double size = 0;
  double seconds = 0;
  /// Whether it was stopped, so that it needs more than `seconds`.
  bool stopped = false;
};

struct Explanation {
  std::optional<LineDifference> line{};
  /// What produced the line: "game 1, M35 on input line 12".
  std::string origin{};
  std::vector<Diagram> boards{};
  std::vector<std::string> notes{};
  /// Mistakes that are proved, never guessed.
  std::vector<std::string> causes{};
  /// Time against size, for a program that is too slow.
  std::vector<Growth> growth{};
};

/// The lines that hold these two places.
LineDifference difference_at(std::string_view expected, std::size_t in_expected,
                             std::string_view got, std::size_t in_got);

/// At the first byte that differs.
std::optional<LineDifference> first_difference(std::string_view expected, std::string_view got);

/// Adds the two boards, with the squares that differ marked on both.
void add_compared_boards(Explanation& explanation, Diagram expected, Diagram got);

}  // namespace flipcheck
