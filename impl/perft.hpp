// Counts Othello's lines of play, with no hash table and no symmetry.
#pragma once

#include <cstdint>

#include "bits.hpp"
#include "kernel.hpp"

namespace flipcheck::impl {

/// A pass is one ply, and a game that ends early is one line.
std::uint64_t perft(Bitboard mover, Bitboard opponent, int depth, Kernel kernel, int jobs);

}  // namespace flipcheck::impl
