// Perfect play in Yin-Yang on any rectangle, with the value of every move and a best line.
#pragma once

#include <string>
#include <vector>

#include "layered.hpp"

namespace flipcheck::impl {

/// Squares are numbered from 0, by row and then column.
struct Rectangle {
  int columns;
  std::string stones;  // '0' empty, '1' black, '2' white.
};

struct MoveValue {
  int square;
  int margin;
};

/// Every margin is Black's stones minus White's at the end of perfect play.
struct Analysis {
  int margin = 0;
  std::vector<MoveValue> moves;
  std::vector<int> best_line;
};

/// `order` lists every empty square once. It changes the table's layout and never the margins.
/// Check analysis_bytes() first: at most 63 squares can be empty.
Analysis analyse(const Rectangle& board, std::vector<int> order, const LayeredOptions& options);

/// The bytes that the layers of that analysis take. Any number of squares may be asked about.
double analysis_bytes(const Rectangle& board, const std::vector<int>& order,
                      const LayeredOptions& options);

}  // namespace flipcheck::impl
