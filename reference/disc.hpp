// Discs and squares, for both games.
#pragma once

#include <string>

namespace flipcheck::reference {

enum class Disc : char { none, black, white };

inline Disc opposite(Disc colour) { return colour == Disc::black ? Disc::white : Disc::black; }

inline std::string name_of(Disc colour) { return colour == Disc::black ? "Black" : "White"; }

/// Rows and columns count from 1, from the top left, as in the statements.
struct Square {
  int row;
  int column;
};

struct Step {
  int down;
  int right;
};

inline Square operator+(Square from, Step step) {
  return {from.row + step.down, from.column + step.right};
}

}  // namespace flipcheck::reference
