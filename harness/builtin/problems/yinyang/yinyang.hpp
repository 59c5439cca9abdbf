// The parts of the Yin-Yang problem.
#pragma once

#include <string>
#include <vector>

#include "harness/builtin/problem.hpp"
#include "reference/yinyang_rules.hpp"

namespace flipcheck::yinyang {

using reference::Disc;
using reference::Grid;

/// The reference is asked live up to this many empty squares; it needs seconds for all 16.
inline constexpr int kQuickEmptySquares = 12;

/// Any rectangle, in the statement's spelling.
std::string spelled(const Grid& grid);

Grid grid_in(const std::string& input);

/// "(row,column)", from 1.
std::string square_name(const Grid& grid, int square);

/// Plays `moves` moves at random.
void play_on(Choices& choices, Grid& grid, int moves);

std::vector<Shape> shapes();

}  // namespace flipcheck::yinyang
