// The frozen yardstick for perft, which runs at Edax's speed: scalar Kogge-Stone fills in eight
// directions, and the last ply by popcount. Do not tune it.
#include <cstdint>

#include "bench/bench.hpp"

#define ALWAYS_INLINE inline __attribute__((always_inline))

namespace flipcheck::bench {
namespace {

using Bits = std::uint64_t;

template <int Step>
ALWAYS_INLINE Bits shift(Bits set) {
  if constexpr (Step > 0) {
    return set << Step;
  } else {
    return set >> -Step;
  }
}

template <int Step>
ALWAYS_INLINE Bits run(Bits from, Bits opponent) {
  const Bits through = Step == 8 || Step == -8 ? opponent : opponent & 0x7e7e7e7e7e7e7e7e;
  Bits open = through;
  from |= open & shift<Step>(from);
  open &= shift<Step>(open);
  from |= open & shift<2 * Step>(from);
  open &= shift<2 * Step>(open);
  return (from | (open & shift<4 * Step>(from))) & through;
}

template <int Step>
ALWAYS_INLINE Bits closed(Bits discs, Bits mover) {
  return discs & -static_cast<Bits>((shift<Step>(discs) & mover) != 0);
}

template <int... Steps>
struct Directions {
  static ALWAYS_INLINE Bits moves(Bits mover, Bits opponent) {
    return (shift<Steps>(run<Steps>(mover, opponent)) | ...) & ~(mover | opponent);
  }
  static ALWAYS_INLINE Bits flips(Bits at, Bits mover, Bits opponent) {
    return (closed<Steps>(run<Steps>(at, opponent), mover) | ...);
  }
};
using All = Directions<1, -1, 8, -8, 7, -7, 9, -9>;

ALWAYS_INLINE std::uint64_t leaves(Bits moves) {
  return moves != 0 ? __builtin_popcountll(moves) : 1;
}

std::uint64_t perft(Bits mover, Bits opponent, int depth) {
  Bits moves = All::moves(mover, opponent);
  if (depth == 1) return leaves(moves);
  if (moves == 0) return All::moves(opponent, mover) != 0 ? perft(opponent, mover, depth - 1) : 1;
  std::uint64_t total = 0;
  for (; moves != 0; moves &= moves - 1) {
    const Bits at = moves & -moves;
    const Bits flips = All::flips(at, mover, opponent);
    const Bits next = opponent ^ flips;
    const Bits waiting = mover | flips | at;
    total += depth == 2 ? leaves(All::moves(next, waiting)) : perft(next, waiting, depth - 1);
  }
  return total;
}

}  // namespace

std::uint64_t baseline_perft(int depth) {
  return perft(0x0000000810000000, 0x0000001008000000, depth);
}

}  // namespace flipcheck::bench
