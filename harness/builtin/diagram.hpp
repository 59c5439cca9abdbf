// Boards of discs, as a terminal and a report's page draw them.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "harness/stress/explanation.hpp"

namespace flipcheck {

/// Squares are numbered from 0, by row and then column.
struct Diagram {
  static constexpr char kBlack = 'B';
  static constexpr char kWhite = 'W';
  static constexpr char kListed = '+';  // An empty square that is listed as a legal move.

  std::string title;
  int columns = 8;
  std::string squares;
  std::optional<int> move{};
  std::set<int> wrong{};
  bool lettered_columns = false;
};

/// Adds the two boards, with the squares that differ marked on both.
void add_compared(std::vector<Diagram>& boards, Diagram expected, Diagram got);

std::string draw_side_by_side(const std::vector<Diagram>& boards);

Figure figure_of(const std::vector<Diagram>& boards);

}  // namespace flipcheck
