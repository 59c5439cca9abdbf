#include "harness/builtin/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

std::string column_label(const Diagram& board, int column) {
  return {static_cast<char>((board.lettered_columns ? 'A' : '1') + column)};
}

std::vector<std::string> rows_of(const Diagram& board) {
  std::vector<std::string> rows{board.title, "  "};
  for (int column = 0; column < board.columns; ++column) {
    rows.back() += fmt::format(" {} ", column_label(board, column));
  }
  for (int square = 0; square < std::ssize(board.squares); ++square) {
    if (square % board.columns == 0) rows.push_back(fmt::format("{} ", square / board.columns + 1));
    std::string_view frame = board.move == square ? "()" : "  ";
    if (board.wrong.contains(square)) frame = "[]";
    rows.back() += {frame[0], board.squares[square], frame[1]};
  }
  return rows;
}

std::string legend_of(const std::vector<Diagram>& boards) {
  const auto any = [&](auto test) { return std::any_of(boards.begin(), boards.end(), test); };
  std::string legend;
  if (any([](const Diagram& board) { return board.move.has_value(); })) legend += "( ) the move   ";
  if (any([](const Diagram& board) { return contains(board.squares, "+"); })) {
    legend += "+ a listed move   ";
  }
  if (any([](const Diagram& board) { return !board.wrong.empty(); })) legend += "[ ] differs";
  return std::string(trimmed(legend));
}

std::string classes_of(const Diagram& board, int square) {
  std::string disc;
  switch (board.squares[square]) {
    case Diagram::kBlack: disc = "black"; break;
    case Diagram::kWhite: disc = "white"; break;
    case Diagram::kListed: disc = "listed"; break;
    default: disc = "empty";
  }
  return disc + (board.move == square ? " move" : "") +
         (board.wrong.contains(square) ? " differs" : "");
}

Figure::Grid grid_of(const Diagram& board) {
  Figure::Grid grid{.title = board.title, .css_class = "board"};
  for (int square = 0; square < std::ssize(board.squares); ++square) {
    if (square < board.columns) grid.column_labels.push_back(column_label(board, square));
    if (square % board.columns == 0) grid.cell_classes.emplace_back();
    grid.cell_classes.back().push_back(classes_of(board, square));
  }
  return grid;
}

}  // namespace

void add_compared(std::vector<Diagram>& boards, Diagram expected, Diagram got) {
  for (int square = 0; square < std::ssize(expected.squares); ++square) {
    if (expected.squares[square] != got.squares[square]) expected.wrong.insert(square);
  }
  got.wrong = expected.wrong;
  got.move = expected.move;
  boards.push_back(std::move(expected));
  boards.push_back(std::move(got));
}

std::string draw_side_by_side(const std::vector<Diagram>& boards) {
  constexpr std::size_t kPageWidth = 90;
  std::string text;
  std::vector<std::string> band;
  const auto end_band = [&] {
    for (const std::string& row : band) text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    band.clear();
  };
  for (const Diagram& board : boards) {
    const std::vector<std::string> rows = rows_of(board);
    const std::size_t width = std::max(rows[0].size(), rows[1].size()) + 3;
    if (!band.empty() && band[0].size() + width > kPageWidth) {
      end_band();
      text += '\n';
    }
    band.resize(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
      band[row] += fmt::format("{:{}}", rows[row], width);
    }
  }
  end_band();
  const std::string legend = legend_of(boards);
  return legend.empty() ? text : text + legend + '\n';
}

Figure figure_of(const std::vector<Diagram>& boards) {
  Figure figure{.text = draw_side_by_side(boards),
                .caption =
                    "A yellow ring is the move, a dot is a listed move, and a red square differs "
                    "between the two boards.",
                .style = resource("harness/builtin/diagram.css")};
  for (const Diagram& board : boards) figure.grids.push_back(grid_of(board));
  return figure;
}

}  // namespace flipcheck
