// Turns Othello positions into planes. A plane holds one square of many boards, one bit a board.
// C++20; never sent to a judge.
#pragma once

#include <bit>
#include <cstddef>
#include <cstring>
#include <utility>

#include "bits.hpp"
#include "in_kernel.hpp"

namespace flipcheck::impl::sliced {

struct Position {
  Bitboard mover;
  Bitboard opponent;
};

constexpr int kPositionBytes = sizeof(Position);
constexpr int kPlanes = 8 * kPositionBytes;
static_assert(kPlanes == 2 * 64, "a plane that no square has would be read before it is written");
static_assert(std::endian::native == std::endian::little);

/// Takes bytes from `a` and `b` in turn, starting at `First` in every 16. It is one instruction.
template <int First, class Plane, std::size_t... N>
FLIPCHECK_IN_KERNEL void interleave(const Plane& a, const Plane& b, Plane& mixed,
                                    std::index_sequence<N...> /*bytes*/) {
  using Bytes [[gnu::vector_size(sizeof(Plane))]] = char;
  mixed = reinterpret_cast<Plane>(
      __builtin_shufflevector(reinterpret_cast<Bytes>(a), reinterpret_cast<Bytes>(b),
                              (First + N / 16 * 16 + N % 16 / 2 + N % 2 * sizeof(Plane))...));
}

/// Makes row n hold byte n of each position. Four perfect shuffles transpose 16×16 bytes.
template <class Plane>
FLIPCHECK_IN_KERNEL void transpose_bytes(Plane (&rows)[kPositionBytes]) {
  constexpr std::make_index_sequence<sizeof(Plane)> kBytes;
#pragma GCC unroll 4
  for (int round = 0; round < 4; ++round) {
    Plane mixed[kPositionBytes];
#pragma GCC unroll 8
    for (int n = 0; n < 8; ++n) {
      interleave<0>(rows[n], rows[n + 8], mixed[2 * n], kBytes);
      interleave<8>(rows[n], rows[n + 8], mixed[2 * n + 1], kBytes);
    }
#pragma GCC unroll 16
    for (int n = 0; n < kPositionBytes; ++n) rows[n] = mixed[n];
  }
}

/// Makes row n of eight hold bit n of each byte, by swapping blocks of 1, 2 and 4 bits.
template <class Plane>
FLIPCHECK_IN_KERNEL void transpose_bits(Plane* rows) {
#pragma GCC unroll 3
  for (int block = 1; block < 8; block *= 2) {
    const Bitboard low_blocks = ~Bitboard{0} / (bit(block) + 1);
#pragma GCC unroll 8
    for (int n = 0; n < 8; ++n) {
      if ((n & block) != 0) continue;
      const Plane differing = ((rows[n] >> block) ^ rows[n + block]) & low_blocks;
      rows[n] ^= differing << block;
      rows[n + block] ^= differing;
    }
  }
}

/// Reads as many positions as a plane has bits. The mover's 64 planes come first. Which bit a board
/// gets is not its place in `positions`, but is the same in every plane.
template <class Plane>
FLIPCHECK_IN_KERNEL void slice(const Position* positions, Plane (&planes)[kPlanes]) {
  for (int eighth = 0; eighth < 8; ++eighth) {
    Plane rows[kPositionBytes];
#pragma GCC unroll 16
    for (Plane& row : rows) {
      std::memcpy(&row, positions, sizeof row);
      positions += sizeof row / kPositionBytes;
    }
    transpose_bytes(rows);
#pragma GCC unroll 16
    for (int byte = 0; byte < kPositionBytes; ++byte) planes[8 * byte + eighth] = rows[byte];
  }
  for (int first = 0; first < kPlanes; first += 8) transpose_bits(planes + first);
}

/// Writes the board of each bit in turn, with the opponent to move. It spoils the planes.
template <class Plane>
FLIPCHECK_IN_KERNEL void unslice_changing_sides(Plane (&planes)[kPlanes], Position* positions) {
  for (int first = 0; first < kPlanes; first += 8) transpose_bits(planes + first);
  for (int eighth = 0; eighth < 8; ++eighth) {
    Plane rows[kPositionBytes];
#pragma GCC unroll 16
    for (int byte = 0; byte < kPositionBytes; ++byte) rows[byte ^ 8] = planes[8 * byte + eighth];
    transpose_bytes(rows);
#pragma GCC unroll 16
    for (int row = 0; row < kPositionBytes; ++row) {
      for (std::size_t lane = 0; lane < sizeof(Plane) / kPositionBytes; ++lane) {
        std::memcpy(&positions[128 * lane + 8 * row + eighth],
                    reinterpret_cast<const char*>(&rows[row]) + lane * kPositionBytes,
                    kPositionBytes);
      }
    }
  }
}

}  // namespace flipcheck::impl::sliced
