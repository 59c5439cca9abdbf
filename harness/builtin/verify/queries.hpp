// Questions for a flip kernel, ours or anyone's.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/builtin/implementations.hpp"
#include "harness/engine/choices.hpp"

namespace flipcheck {

/// For each of the four lines through `square`, every filling of its other squares, with the rest
/// of the board empty, full and random.
std::vector<Query> line_fillings(int square, Choices& choices);

/// A board of any density, with an empty square to ask about.
Query any_query(Choices& choices);

/// A simulator game that lists the moves and, if `plays`, plays on the query's square.
std::string as_simulator_input(const Query& query, bool plays);

/// Aart Bik's counts of the lines of play from the opening, from depth 0.
const std::vector<std::uint64_t>& published_perft();

inline constexpr Query kOpening{0x0000000810000000, 0x0000001008000000};

}  // namespace flipcheck
