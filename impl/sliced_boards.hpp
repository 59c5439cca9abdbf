// Othello on many boards at once. A plane holds one square of every board, one bit a board, so a
// step along a ray is a change of plane and needs no shift or mask. C++20; never sent to a judge.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "bits.hpp"
#include "slicing.hpp"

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

  /// Plays `move`, which may be kPass, on kBoards boards, and finds the replies.
  FLIPCHECK_IN_KERNEL Batch(const Position* positions, int move) {
    slice(positions, planes_);
    if (move != kPass) play(move);
    find_replies();
  }

  /// The boards on which `reply`, which may be kPass, is legal.
  [[nodiscard]] const Plane& with_reply(int reply) const { return replies_[reply]; }

  /// Writes the boards in the order of their bits, with the sides changed. Call it only once.
  FLIPCHECK_IN_KERNEL void take_positions(Position* positions) {
    unslice_changing_sides(planes_, positions);
  }

  /// A board with no reply counts once: it has a pass or has ended.
  [[nodiscard]] FLIPCHECK_IN_KERNEL std::uint64_t count_replies() const {
    Plane digits[7];
    add_up<64>(replies_, digits);

    std::uint64_t lines = boards_in(replies_[kPass]);
#pragma GCC unroll 6
    for (int digit = 0; digit < 6; ++digit) {  // No board has 64 moves.
      lines += boards_in(digits[digit]) << digit;
    }
    return lines;
  }

 private:
  FLIPCHECK_IN_KERNEL static std::uint64_t boards_in(const Plane& plane) {
    std::uint64_t boards = 0;
#pragma GCC unroll 4
    for (int word = 0; word < kWords; ++word) boards += count(plane[word]);
    return boards;
  }

  Plane& mover(int square) { return planes_[square]; }
  Plane& opponent(int square) { return planes_[64 + square]; }

  FLIPCHECK_IN_KERNEL void play(int move) {
    for (const Ray& ray : kRays[move]) {
      Plane runs[8];  // The boards whose first n squares on the ray are all the opponent's.
      runs[0] = ~Plane{};
      for (int n = 1; n < ray.size; ++n) runs[n] = runs[n - 1] & opponent(ray.squares[n - 1]);
      Plane flipped{};
      for (int n = ray.size - 1; n > 0; --n) {
        flipped |= runs[n] & mover(ray.squares[n]);
        mover(ray.squares[n - 1]) ^= flipped;
        opponent(ray.squares[n - 1]) ^= flipped;
      }
    }
    mover(move) = ~Plane{};
  }

  /// Finds the ends of runs along the line of `Size` squares, `Step` apart, from `first`.
  template <int Size, int Step>
  FLIPCHECK_IN_KERNEL void scan_line(std::ptrdiff_t first) {
    const Plane* const movers = &mover(0) + first;
    const Plane* const opponents = &opponent(0) + first;
    Plane ends[Size]{};
    Plane forward{};  // The boards with a run from a disc of the opponent's up to here.
    Plane backward{};
#pragma GCC unroll 6
    for (int n = 1, mirrored = Size - 2; mirrored > 0; ++n, --mirrored) {
      forward = (forward | opponents[(n - 1) * Step]) & movers[n * Step];
      ends[n + 1] |= forward;
      backward = (backward | opponents[(mirrored + 1) * Step]) & movers[mirrored * Step];
      ends[mirrored - 1] |= backward;
    }
#pragma GCC unroll 8
    for (int n = 0; n < Size; ++n) {
      // The rows are scanned first, and cover the board.
      Plane& reply = (replies_ + first)[n * Step];
      reply = Step == 1 ? ends[n] : reply | ends[n];
    }
  }

  /// The four diagonals of this size, and all shorter ones with room for a run and both its ends.
  template <int Size>
  FLIPCHECK_IN_KERNEL void scan_diagonals() {
    constexpr int kInset = 8 - Size;
#pragma GCC unroll 1
    for (const bool from_top : {true, false}) {
      scan_line<Size, 9>(from_top ? kInset : 8 * kInset);
      scan_line<Size, 7>(from_top ? 7 - kInset : 7 + 8 * kInset);
    }
    if constexpr (Size > 3) scan_diagonals<Size - 1>();
  }

  /// These loops are kept rolled: as thousands of straight instructions, they run slower.
  FLIPCHECK_IN_KERNEL void find_replies() {
#pragma GCC unroll 1
    for (int row = 0; row < 8; ++row) scan_line<8, 1>(8 * row);
#pragma GCC unroll 1
    for (int column = 0; column < 8; ++column) scan_line<8, 8>(column);
    scan_line<8, 9>(0);
    scan_line<8, 7>(7);
    scan_diagonals<7>();
    Plane can_reply{};
#pragma GCC unroll 8
    for (int square = 0; square < 64; ++square) {
      replies_[square] &= ~(mover(square) | opponent(square));
      can_reply |= replies_[square];
    }
    replies_[kPass] = ~can_reply;
  }

  /// Adds `Size` planes with full adders, and writes the sums' binary digits, lowest first.
  template <int Size>
  FLIPCHECK_IN_KERNEL static void add_up(const Plane* planes, Plane* digits) {
    if constexpr (Size == 1) {
      digits[0] = planes[0];
    } else {
      Plane sum{};
      Plane carries[Size / 2];
#pragma GCC unroll 4
      for (int n = 0; n < Size; n += 2) {
        const Plane one_of_two = planes[n] ^ planes[n + 1];
        carries[n / 2] = (planes[n] & planes[n + 1]) | (one_of_two & sum);
        sum ^= one_of_two;
      }
      digits[0] = sum;
      add_up<Size / 2>(carries, digits + 1);
    }
  }

  alignas(sizeof(Plane)) Plane planes_[kPlanes];
  Plane replies_[kPass + 1];
};

}  // namespace flipcheck::impl::sliced
