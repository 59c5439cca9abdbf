// Othello's moves and flips by shifts, one direction at a time.
// Bit 0 is row 1, column A, and bit 7 is row 1, column H.
#pragma once

#include "bits.hpp"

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

inline Bitboard flips(Bitboard mover, Bitboard opponent, int square) {
  const Bitboard inner = opponent & kInnerColumns;
  const Bitboard move = bit(square);
  return closed_runs<1>(move, mover, inner) | closed_runs<7>(move, mover, inner) |
         closed_runs<8>(move, mover, opponent) | closed_runs<9>(move, mover, inner);
}

}  // namespace portable
}  // namespace impl
}  // namespace flipcheck
