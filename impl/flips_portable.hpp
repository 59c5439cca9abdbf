// Othello's moves by shifts and its flips by borrows, one direction at a time.
// Bit 0 is row 1, column A, and bit 7 is row 1, column H.
#pragma once

#include "bits.hpp"
#include "rays.hpp"

namespace flipcheck {
namespace impl {

// A run that is not vertical cannot include a square of column A or H, so masking them also stops
// a shift from wrapping.
constexpr Bitboard kInnerColumns = 0x7e7e7e7e7e7e7e7e;

namespace portable {

template <int Step>
struct Forward {
  static Bitboard shift(Bitboard set) { return set << Step; }
};

template <int Step>
struct Backward {
  static Bitboard shift(Bitboard set) { return set >> Step; }
};

/// The unbroken runs of `flippable` that start next to a square of `from`: 1, 2, 4, then 6 long.
template <class Way>
inline Bitboard runs(Bitboard from, Bitboard flippable) {
  const Bitboard pairs = flippable & Way::shift(flippable);
  Bitboard run = flippable & Way::shift(from);
  run |= flippable & Way::shift(run);
  run |= pairs & Way::shift(Way::shift(run));
  return run | (pairs & Way::shift(Way::shift(run)));
}

template <int Step>
inline Bitboard ends_of_runs(Bitboard mover, Bitboard flippable) {
  return Forward<Step>::shift(runs<Forward<Step>>(mover, flippable)) |
         Backward<Step>::shift(runs<Backward<Step>>(mover, flippable));
}

/// One direction's flips, with no table.
template <class Way>
inline Bitboard closed_run(Bitboard move, Bitboard mover, Bitboard flippable) {
  const Bitboard run = runs<Way>(move, flippable);
  return (Way::shift(run) & mover) != 0 ? run : 0;
}

template <int Step>
inline Bitboard closed_runs(Bitboard move, Bitboard mover, Bitboard flippable) {
  return closed_run<Forward<Step>>(move, mover, flippable) |
         closed_run<Backward<Step>>(move, mover, flippable);
}

inline Bitboard moves(Bitboard mover, Bitboard opponent) {
  const Bitboard inner = opponent & kInnerColumns;
  const Bitboard ends = ends_of_runs<1>(mover, inner) | ends_of_runs<7>(mover, inner) |
                        ends_of_runs<8>(mover, opponent) | ends_of_runs<9>(mover, inner);
  return ends & ~(mover | opponent);
}

/// The other three rays are the southern ones of the board upside down.
struct Rays {
  constexpr explicit Rays(int square)
      : east(ray(square, 0, 1)),
        west(ray(square, 0, -1)),
        south_west(ray(square, 1, -1)),
        south(ray(square, 1, 0)),
        south_east(ray(square, 1, 1)),
        all(line_through(square, 0, 1) | line_through(square, 1, -1) | line_through(square, 1, 0) |
            line_through(square, 1, 1)) {}

  Bitboard east, west, south_west, south, south_east, all;
};

/// The opposing discs of a rising ray that do not flip, among other squares of it.
/// `stops` are the squares that are not the opponent's.
inline Bitboard spared(Bitboard ray, Bitboard mover, Bitboard stops) {
  // Negation keeps the first stop and inverts all that lies beyond, so no other stop is left.
  const Bitboard from_first_stop = (0 - (stops & ray)) & ray;
  return (from_first_stop & mover) != 0 ? from_first_stop : ray;
}

inline Bitboard spared_southward(const Rays& rays, Bitboard mover, Bitboard stops) {
  return spared(rays.south_west, mover, stops) | spared(rays.south, mover, stops) |
         spared(rays.south_east, mover, stops);
}

/// No borrow runs this way, so the first stop is smeared to the edge.
inline Bitboard spared_westward(Bitboard ray, Bitboard mover, Bitboard stops) {
  Bitboard from_first_stop = stops & ray;
  from_first_stop |= from_first_stop >> 1;
  from_first_stop |= from_first_stop >> 2;
  from_first_stop |= from_first_stop >> 4;
  return (~(from_first_stop >> 1) & ray & mover) != 0 ? from_first_stop & ray : ray;
}

inline Bitboard flips(Bitboard mover, Bitboard opponent, int square) {
  const Rays& rays = BySquare<Rays>::table[square];
  const Rays& mirrored = BySquare<Rays>::table[square ^ 56];
  const Bitboard stops = ~opponent;
  const Bitboard kept =
      spared(rays.east, mover, stops) | spared_southward(rays, mover, stops) |
      upside_down(spared_southward(mirrored, upside_down(mover), upside_down(stops))) |
      spared_westward(rays.west, mover, stops);
  return opponent & (rays.all ^ kept);
}

}  // namespace portable
}  // namespace impl
}  // namespace flipcheck
