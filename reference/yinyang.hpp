// Perfect play in 4×4 Yin-Yang.
#pragma once

#include <ostream>
#include <string>

#include "lines.hpp"
#include "yinyang_rules.hpp"

namespace flipcheck::reference {

inline Grid read_grid(std::istream& in) {
  constexpr std::string_view kRow = "a row of the grid (4 of 0, 1 and 2)";
  Lines lines(in);
  std::string digits;
  while (digits.size() < 16) {
    const std::string row = lines.characters(kRow);
    const bool whole_grid = digits.empty() && row.size() == 16;
    if ((row.size() != 4 && !whole_grid) || !consists_of(row, "012")) lines.refuse(kRow);
    digits += row;
  }
  lines.expect_end();

  Grid grid;
  for (int square = 0; square < 16; ++square) {
    grid.stones[square] = static_cast<Disc>(digits[square] - '0');
  }
  return grid;
}

inline void print_result(std::ostream& out, int margin) {
  const int black = (16 + margin) / 2;
  const int white = 16 - black;
  out << (black > white ? "Meruem" : "Komugi") << '\n' << black << ' ' << white << '\n';
}

inline void solve_yinyang(std::istream& in, std::ostream& out) {
  print_result(out, perfect_margin(read_grid(in)));
}

}  // namespace flipcheck::reference
