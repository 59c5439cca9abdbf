// What went wrong on one input, as data for the terminal and for the report page.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipcheck {

/// A picture of a problem's own, in one form for a terminal and in another for the page.
struct Figure {
  /// A table whose cells hold no text. The figure's style draws them, by their classes.
  struct Grid {
    std::string title;
    std::string css_class;
    std::vector<std::string> column_labels{};
    std::vector<std::vector<std::string>> cell_classes{};
  };

  std::string text;
  std::vector<Grid> grids{};
  /// Says what the grids' marks mean.
  std::string caption{};
  /// CSS of our own, which goes into the page as it is.
  std::string style{};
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
  std::vector<Figure> figures{};
  std::vector<std::string> notes{};
  /// Mistakes that are proved, never guessed.
  std::vector<std::string> causes{};
  /// Time against size, for a program that is too slow.
  std::vector<Growth> growth{};
  /// Whether the failing run's output is a dialogue with an interactor.
  bool is_dialogue = false;
};

/// Returns the lines that hold these two places.
LineDifference difference_at(std::string_view expected, std::size_t in_expected,
                             std::string_view got, std::size_t in_got);

/// Returns the lines that hold the first byte that differs.
std::optional<LineDifference> first_difference(std::string_view expected, std::string_view got);

}  // namespace flipcheck
