#include "harness/stress/explanation.hpp"

#include <algorithm>

namespace flipcheck {

LineDifference difference_at(std::string_view expected, std::size_t in_expected,
                             std::string_view got, std::size_t in_got) {
  const auto line_at = [](std::string_view text, std::size_t place) {
    const std::size_t start = text.substr(0, place).rfind('\n') + 1;
    text.remove_prefix(start);
    return MarkedLine{std::string(text.substr(0, std::min(text.find('\n'), text.size()) + 1)),
                      place - start};
  };
  const auto lines_before = std::count(got.begin(), got.begin() + in_got, '\n');
  return {static_cast<std::size_t>(lines_before) + 1, line_at(expected, in_expected),
          line_at(got, in_got)};
}

std::optional<LineDifference> first_difference(std::string_view expected, std::string_view got) {
  if (expected == got) return std::nullopt;
  const std::size_t shared =
      std::mismatch(expected.begin(), expected.end(), got.begin(), got.end()).first -
      expected.begin();
  return difference_at(expected, shared, got, shared);
}

}  // namespace flipcheck
