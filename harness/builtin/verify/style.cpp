#include "harness/builtin/verify/style.hpp"

#include <array>

#include "harness/base/text.hpp"
#include "reference/lines.hpp"

namespace flipcheck {
namespace {

using namespace std::string_view_literals;

std::string respaced(std::string_view item, const Style& style) {
  if (!style.separator || reference::consists_of(item, "0123456789")) return std::string(item);
  std::string text;
  for (const char c : replaced(item, " ", "")) text += (text.empty() ? "" : *style.separator) + c;
  return text;
}

std::string damaged(std::string text, std::uint64_t seed) {
  // The formats' own characters, their neighbours in ASCII, and the grammar's special bytes.
  constexpr std::string_view kBytes = "01238 9/:@AHI`ahiz{BWLMQ-,;\t\r\n\x1a\x7f\xef\0"sv;
  Choices choices(seed);
  const std::size_t at = choices.below(static_cast<int>(text.size()));
  const std::size_t line_start = text.rfind('\n', at) + 1;
  switch (choices.below(6)) {
    case 0: return text.erase(at, 1);
    case 1: return text.insert(at, 1, choices.pick(kBytes));
    case 2: return text.substr(0, at);
    case 3: return text.erase(line_start, text.find('\n', line_start) - line_start);
    case 4: return text + choices.pick(kBytes);
    default: return text.replace(at, 1, 1, choices.pick(kBytes));
  }
}

}  // namespace

Style any_style(Choices& choices) {
  Style style;
  style.line_end = choices.pick(std::array{"\n", "\r\n", "\r"});
  if (choices.one_in(2)) style.separator = choices.pick(std::array{"", " ", "\t", ",", ";", ", "});
  style.margin = choices.pick(std::array{"", "", " ", "\t "});
  for (bool* const flag : {&style.lower_case, &style.byte_order_mark, &style.blank_lines,
                           &style.last_line_ended, &style.control_z}) {
    *flag ^= choices.one_in(3);
  }
  return style;
}

std::string restyled(const std::string& valid_input, const Style& style) {
  std::string text = style.byte_order_mark ? "\xEF\xBB\xBF" : "";
  for (const std::string_view line : lines_of(valid_input)) {
    if (style.blank_lines) text += style.margin + style.line_end;
    text += style.margin + respaced(trimmed(line), style) + style.margin + style.line_end;
  }
  if (style.lower_case) text = lower_case(text);
  if (!style.last_line_ended) text.resize(text.size() - style.line_end.size());
  if (style.control_z) text += '\x1a';
  return style.damage ? damaged(text, *style.damage) : text;
}

}  // namespace flipcheck
