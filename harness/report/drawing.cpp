#include "harness/report/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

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

std::string as_text(const Explanation& explanation) {
  std::string text;
  if (const auto& line = explanation.line) {
    text += fmt::format("Output line {} differs{}{}:\n{}", line->number,
                        explanation.origin.empty() ? "" : ", from ", explanation.origin,
                        indented(draw_difference(*line)));
  }
  if (!explanation.growth.empty()) text += draw_growth(explanation.growth);
  for (const Figure& figure : explanation.figures) {
    text += (text.empty() ? "" : "\n") + indented(figure.text);
  }
  for (const std::string& note : explanation.notes) text += '\n' + note + '\n';
  return text;
}

}  // namespace flipcheck
