// Questions for a flip kernel, ours or anyone's.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/builtin/implementations.hpp"
#include "harness/engine/choices.hpp"
#include "harness/stress/task.hpp"

namespace flipcheck {

/// For each of the four lines through `square`, every filling of its other squares, with the rest
/// of the board empty, full and random.
std::vector<Query> line_fillings(int square, Choices& choices);

/// A board of any density, with an empty square to ask about.
Query any_query(Choices& choices);

/// For each way to choose how many discs each of the eight rays from `square` flips, a board.
std::vector<Query> ray_combinations(int square, Choices& choices);

/// Boards that chance seldom makes. On each square, each number of flips with the rest of the board
/// empty, full and random, and each set of its rays at their longest; then each number of moves up
/// to 35. The centre is filled, but for a move there and for the boards that lead down from 35.
std::vector<Query> extreme_boards(Choices& choices);

/// The same, as inputs for the simulator.
Suite extreme_simulator_inputs(std::uint64_t seed);

/// A simulator game that lists the moves and, if `plays`, plays on the query's square.
std::string as_simulator_input(const Query& query, bool plays);

/// As engines write it: "a1" for 0, and "h8" for 63.
inline std::string square_name(int square) {
  return {static_cast<char>('a' + square % 8), static_cast<char>('1' + square / 8)};
}

/// Aart Bik's counts of the lines of play from the opening, from depth 0.
const std::vector<std::uint64_t>& published_perft();

inline constexpr Query kOpening{0x0000000810000000, 0x0000001008000000};

/// The squares that hold discs in every position of every game.
inline constexpr Bitboard kCentre = kOpening.mover | kOpening.opponent;

}  // namespace flipcheck
