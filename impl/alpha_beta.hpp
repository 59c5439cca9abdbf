// 4×4 Yin-Yang by search, for comparison with the tables. C++20; never sent to a judge.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "yinyang.hpp"

namespace flipcheck::impl {

/// Alpha-beta over sets of empty squares. The eight images of a set share one table entry.
class AlphaBeta {
 public:
  int margin(Stones stones) {
    return final_margin(stones, gain(empty_of(stones), -kBeyondAny, kBeyondAny));
  }

  [[nodiscard]] std::uint64_t visited() const { return visited_; }

 private:
  static constexpr int kBeyondAny = kGridSquares + 1;

  struct Bounds {
    std::int16_t lower = -kBeyondAny;
    std::int16_t upper = kBeyondAny;
  };

  /// Swaps the squares of `mask` with those `distance` higher.
  static Bitboard swapped(Bitboard set, Bitboard mask, int distance) {
    const Bitboard differing = (set ^ (set >> distance)) & mask;
    return set ^ differing ^ (differing << distance);
  }

  static Bitboard least_image(Bitboard set) {
    Bitboard least = set;
    for (int turn = 0; turn < 4; ++turn) {
      const Bitboard mirrored = swapped(swapped(set, 0x5555, 1), 0x3333, 2);
      set = swapped(swapped(mirrored, 0x0a0a, 3), 0x00cc, 6);  // Transposed: a quarter turn.
      least = std::min({least, mirrored, set});
    }
    return least;
  }

  int gain(Bitboard empty, int alpha, int beta) {
    ++visited_;
    if (empty == 0) return 0;
    Bounds& known = table_[least_image(empty)];
    if (known.lower >= beta || known.lower == known.upper) return known.lower;
    if (known.upper <= alpha) return known.upper;

    int best = -kBeyondAny;
    const Bitboard losing = empty & odd_neighbours(empty);
    for (const int score : {1, -1}) {  // Stones that keep their colour are tried first.
      Bitboard rest = score == 1 ? empty ^ losing : losing;
      for (; rest != 0 && best < beta; rest = without_lowest(rest)) {
        const Bitboard after = empty ^ bit(lowest(rest));
        best = std::max(best, score - gain(after, score - beta, score - std::max(alpha, best)));
      }
    }
    if (best > alpha) known.lower = static_cast<std::int16_t>(best);
    if (best < beta) known.upper = static_cast<std::int16_t>(best);
    return best;
  }

  std::vector<Bounds> table_{bit(kGridSquares)};
  std::uint64_t visited_ = 0;
};

}  // namespace flipcheck::impl
