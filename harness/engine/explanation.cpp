#include "harness/engine/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/builtin/problem.hpp"

namespace flipcheck {
namespace {

std::optional<LineDifference> first_difference(std::string_view expected, std::string_view got) {
  if (expected == got) return std::nullopt;
  const auto ends = std::mismatch(expected.begin(), expected.end(), got.begin(), got.end());
  const std::string_view shared(expected.begin(), ends.first);
  const std::size_t start = shared.rfind('\n') + 1;
  const auto line_of = [&](std::string_view text) {
    text.remove_prefix(start);
    return std::string(text.substr(0, std::min(text.find('\n'), text.size()) + 1));
  };
  const auto number = static_cast<std::size_t>(std::count(shared.begin(), shared.end(), '\n')) + 1;
  return LineDifference{number, line_of(expected), line_of(got)};
}

std::vector<std::string> rows_of(const Diagram& board) {
  std::vector<std::string> rows{board.title, "  "};
  for (int column = 0; column < board.columns; ++column) {
    rows.back() += fmt::format(" {} ", board.column_label(column));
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

}  // namespace

Explanation explain(const Problem& problem, const std::string& input, const std::string& expected,
                    const std::string& got) {
  Explanation explanation;
  explanation.line = first_difference(expected, got);
  if (is_valid(problem, input)) problem.explain(input, got, explanation);
  return explanation;
}

void add_compared_boards(Explanation& explanation, Diagram expected, Diagram got) {
  for (int square = 0; square < std::ssize(expected.squares); ++square) {
    if (expected.squares[square] != got.squares[square]) expected.wrong.insert(square);
  }
  got.wrong = expected.wrong;
  got.move = expected.move;
  explanation.boards.push_back(std::move(expected));
  explanation.boards.push_back(std::move(got));
}

std::string shown_line(const std::string& line) {
  return line.empty() ? "(the end of the output)" : with_invisibles(line);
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

std::string as_text(const Explanation& explanation) {
  std::string text;
  if (const auto& line = explanation.line) {
    text += fmt::format("Output line {} differs{}{}:\n  expected  {}\n  got       {}\n",
                        line->number, explanation.origin.empty() ? "" : ", from ",
                        explanation.origin, shown_line(line->expected), shown_line(line->got));
  }
  if (!explanation.boards.empty()) {
    text += (text.empty() ? "" : "\n") + indented(draw_side_by_side(explanation.boards));
  }
  for (const std::string& note : explanation.notes) text += '\n' + note + '\n';
  return text;
}

}  // namespace flipcheck
