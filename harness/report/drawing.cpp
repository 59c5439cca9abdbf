#include "harness/report/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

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

std::string draw_growth(const std::vector<Growth>& growth) {
  std::string text = "Time against size:\n";
  for (const auto& [label, size, seconds, stopped] : growth) {
    const std::string bar(
        static_cast<std::size_t>(40 * std::min(1.0, seconds / growth.back().seconds)), '#');
    text += fmt::format("  {:>16} {}{:6.3f} s{}{}\n", label, stopped ? '>' : ' ', seconds,
                        bar.empty() ? "" : "  ", bar);
  }
  return text;
}

}  // namespace

std::string draw_difference(const LineDifference& line) {
  // Both are cut to the same window around the place, which the caret then marks in both.
  constexpr std::size_t kWidth = 64;
  const bool fits = std::max(line.expected.text.size(), line.got.text.size()) <= kWidth;
  const std::size_t before =
      std::min({line.expected.column, line.got.column, fits ? kWidth : kWidth / 2});
  const bool cut = std::max(line.expected.column, line.got.column) > before;
  const auto window = [&](const MarkedLine& marked) -> std::string {
    if (marked.text.empty()) return "(the end of the output)";
    const std::string_view rest = std::string_view(marked.text).substr(marked.column - before);
    return (cut ? "..." : "") + with_invisibles(rest.substr(0, kWidth)) +
           (rest.size() > kWidth ? "..." : "");
  };
  std::string text =
      fmt::format("expected  {}\ngot       {}\n", window(line.expected), window(line.got));
  if (line.expected.text.empty() || line.got.text.empty()) return text;
  const std::string lead =
      (cut ? "..." : "") + with_invisibles(line.got.text.substr(line.got.column - before, before));
  const auto width =
      std::count_if(lead.begin(), lead.end(), [](char byte) { return (byte & 0xc0) != 0x80; });
  return text + fmt::format("{:{}}^ column {}\n", "", 10 + width, line.got.column + 1);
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
    text += fmt::format("Output line {} differs{}{}:\n{}", line->number,
                        explanation.origin.empty() ? "" : ", from ", explanation.origin,
                        indented(draw_difference(*line)));
  }
  if (!explanation.growth.empty()) text += draw_growth(explanation.growth);
  if (!explanation.boards.empty()) {
    text += (text.empty() ? "" : "\n") + indented(draw_side_by_side(explanation.boards));
  }
  for (const std::string& note : explanation.notes) text += '\n' + note + '\n';
  return text;
}

}  // namespace flipcheck
