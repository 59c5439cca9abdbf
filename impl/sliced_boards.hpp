// Othello on many boards at once. A plane holds one square of every board, one bit a board, so a
// step along a ray is a change of plane and needs no shift or mask. C++20; never sent to a judge.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "bits.hpp"
#include "parallel.hpp"

namespace flipcheck::impl::sliced {

struct Ray {
  int size = 0;
  std::array<std::uint8_t, 8> squares{};
};

/// The squares from (row, column) to the edge; none if it is off the board.
constexpr Ray ray_from(int row, int column, int down, int right) {
  Ray ray;
  for (; row >= 0 && row < 8 && column >= 0 && column < 8; row += down, column += right) {
    ray.squares[ray.size++] = static_cast<std::uint8_t>(row * 8 + column);
  }
  return ray;
}

/// The rows, columns and diagonals with room for a run and both its ends.
inline constexpr auto kLines = [] {
  std::array<Ray, 38> lines;
  int size = 0;
  for (int n = 0; n < 8; ++n) {
    lines[size++] = ray_from(n, 0, 0, 1);
    lines[size++] = ray_from(0, n, 1, 0);
  }
  for (int n = 0; n < 6; ++n) {
    lines[size++] = ray_from(0, n, 1, 1);
    lines[size++] = ray_from(0, 7 - n, 1, -1);
    if (n == 0) continue;
    lines[size++] = ray_from(n, 0, 1, 1);
    lines[size++] = ray_from(n, 7, 1, -1);
  }
  return lines;
}();

/// For each square, the eight rays that start next to it.
inline constexpr auto kRays = [] {
  std::array<std::array<Ray, 8>, 64> rays;
  for (int square = 0; square < 64; ++square) {
    int size = 0;
    for (const int down : {-1, 0, 1}) {
      for (const int right : {-1, 0, 1}) {
        if (down == 0 && right == 0) continue;
        rays[square][size++] = ray_from(square / 8 + down, square % 8 + right, down, right);
      }
    }
  }
  return rays;
}();

constexpr int kPass = 64;

/// `Plane` is a vector of 64-bit words. It goes by reference, as its ABI depends on the target.
template <class Plane>
class Batch {
 public:
  static constexpr int kWords = sizeof(Plane) / sizeof(Bitboard);
  static constexpr int kBoards = 64 * kWords;

  /// Plays `move`, which may be kPass, on kBoards boards, and counts the replies on them all.
  /// A board with no reply counts once: it has a pass or has ended.
  FLIPCHECK_IN_KERNEL std::uint64_t count_replies(const Bitboard* movers, const Bitboard* opponents,
                                                  int move) {
    slice(movers, mover_);
    slice(opponents, opponent_);
    if (move != kPass) play(move);
    Plane replies[64];
    find_replies(replies);
    Plane digits[7];
    add_up<64>(replies, digits);

    std::uint64_t lines = 0;
    Plane with_reply{};
#pragma GCC unroll 6
    for (int digit = 0; digit < 6; ++digit) {  // No board has 64 moves.
      lines += boards_in(digits[digit]) << digit;
      with_reply |= digits[digit];
    }
    return lines + kBoards - boards_in(with_reply);
  }

 private:
  FLIPCHECK_IN_KERNEL static std::uint64_t boards_in(const Plane& plane) {
    std::uint64_t boards = 0;
#pragma GCC unroll 4
    for (int word = 0; word < kWords; ++word) boards += count(plane[word]);
    return boards;
  }

  /// Three of a 64×64 transposition's six steps, on eight rows `Stride` apart, in registers.
  template <int Stride>
  FLIPCHECK_IN_KERNEL static void swap_blocks(const void* from, Plane* to, int first) {
    Plane rows[8];
#pragma GCC unroll 8
    for (int n = 0; n < 8; ++n) {
      const std::size_t offset = (first + n * Stride) * sizeof(Plane);
      std::memcpy(&rows[n], static_cast<const char*>(from) + offset, sizeof(Plane));
    }
#pragma GCC unroll 3
    for (int half = 1; half < 8; half *= 2) {
      const int shift = half * Stride;
      const Bitboard low_halves = ~Bitboard{0} / (bit(shift) + 1);
#pragma GCC unroll 8
      for (int n = 0; n < 8; ++n) {
        if ((n & half) != 0) continue;
        const Plane differing = ((rows[n] >> shift) ^ rows[n + half]) & low_halves;
        rows[n] ^= differing << shift;
        rows[n + half] ^= differing;
      }
    }
#pragma GCC unroll 8
    for (int n = 0; n < 8; ++n) to[first + n * Stride] = rows[n];
  }

  FLIPCHECK_IN_KERNEL static void slice(const Bitboard* boards, Plane* planes) {
    for (int first = 0; first < 64; first += 8) swap_blocks<1>(boards, planes, first);
    for (int first = 0; first < 8; ++first) swap_blocks<8>(planes, planes, first);
  }

  FLIPCHECK_IN_KERNEL void play(int move) {
    for (const Ray& ray : kRays[move]) {
      Plane runs[8];  // The boards whose first n squares on the ray are all the opponent's.
      runs[0] = ~Plane{};
      for (int n = 1; n < ray.size; ++n) runs[n] = runs[n - 1] & opponent_[ray.squares[n - 1]];
      Plane flipped{};
      for (int n = ray.size - 1; n > 0; --n) {
        flipped |= runs[n] & mover_[ray.squares[n]];
        mover_[ray.squares[n - 1]] ^= flipped;
        opponent_[ray.squares[n - 1]] ^= flipped;
      }
    }
    mover_[move] = ~Plane{};
  }

  FLIPCHECK_IN_KERNEL void find_replies(Plane* replies) const {
#pragma GCC unroll 64
    for (int square = 0; square < 64; ++square) replies[square] = Plane{};
#pragma GCC unroll 38
    for (const Ray& line : kLines) {
      const auto& at = line.squares;
      Plane forward{};  // The boards with a run from a disc of the opponent's up to here.
      Plane backward{};
#pragma GCC unroll 6
      for (int n = 1; n < 7; ++n) {
        const int mirrored = line.size - 1 - n;
        if (mirrored < 1) continue;
        forward = (forward | opponent_[at[n - 1]]) & mover_[at[n]];
        replies[at[n + 1]] |= forward;
        backward = (backward | opponent_[at[mirrored + 1]]) & mover_[at[mirrored]];
        replies[at[mirrored - 1]] |= backward;
      }
    }
#pragma GCC unroll 64
    for (int square = 0; square < 64; ++square) {
      replies[square] &= ~(mover_[square] | opponent_[square]);
    }
  }

  /// Adds `Size` planes with full adders, and writes the sums' binary digits, lowest first.
  template <int Size>
  FLIPCHECK_IN_KERNEL static void add_up(const Plane* planes, Plane* digits) {
    if constexpr (Size == 1) {
      digits[0] = planes[0];
    } else {
      Plane sum{};
      Plane carries[Size / 2];
#pragma GCC unroll 32
      for (int n = 0; n < Size; n += 2) {
        const Plane one_of_two = planes[n] ^ planes[n + 1];
        carries[n / 2] = (planes[n] & planes[n + 1]) | (one_of_two & sum);
        sum ^= one_of_two;
      }
      digits[0] = sum;
      add_up<Size / 2>(carries, digits + 1);
    }
  }

  alignas(sizeof(Plane)) Plane mover_[64];
  Plane opponent_[64];
};

}  // namespace flipcheck::impl::sliced
