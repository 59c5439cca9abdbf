#include "harness/builtin/problems/yinyang/rectangle.hpp"

#include <fmt/format.h>

#include <charconv>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "reference/lines.hpp"

namespace flipcheck::yinyang {
namespace {

constexpr int kLongestSide = 1000;

int side_in(std::string_view digits) {
  int side = 0;
  const char* const end = digits.data() + digits.size();
  return std::from_chars(digits.data(), end, side).ptr == end && side <= kLongestSide ? side : 0;
}

}  // namespace

reference::Grid read_rectangle(std::istream& in) {
  reference::Lines lines(in);
  reference::Grid grid{0, 0, {}};
  for (auto line = lines.next(); line || grid.rows == 0; line = lines.next()) {
    const std::string row = reference::characters_of(line.value_or("")).value_or("");
    if (grid.rows == 0) grid.columns = static_cast<int>(row.size());
    if (row.empty() || std::ssize(row) != grid.columns || !reference::consists_of(row, "012")) {
      lines.refuse(grid.rows == 0
                       ? "a row of the board (0, 1 and 2)"
                       : fmt::format("a row like the first ({} of 0, 1 and 2)", grid.columns));
    }
    if (++grid.rows > kLongestSide) lines.refuse(fmt::format("at most {} rows", kLongestSide));
    for (const char digit : row) grid.stones.push_back(static_cast<reference::Disc>(digit - '0'));
  }
  if (grid.rows == 1 && grid.columns == 16) grid.rows = grid.columns = 4;
  return grid;
}

reference::Grid empty_rectangle(std::string_view size) {
  const std::string text = replaced(lower_case(size), "×", "x");
  const std::size_t cross = text.find('x');
  const int rows = side_in(std::string_view(text).substr(0, cross));
  const int columns = cross == std::string::npos ? 0 : side_in(text.substr(cross + 1));
  if (rows < 1 || columns < 1) {
    throw Error(fmt::format("--size: expected ROWSxCOLS, such as 5x6, each 1 to {}, found \"{}\"",
                            kLongestSide, size));
  }
  return {rows, columns, std::vector<reference::Disc>(static_cast<std::size_t>(rows) * columns)};
}

}  // namespace flipcheck::yinyang
