// Yin-Yang's table with the subsets of the five lowest squares as the 32 lanes of a vector.
#pragma once

#include "simd.hpp"

#ifdef FLIPCHECK_AVX2
#include <immintrin.h>

#include "residues.hpp"

namespace flipcheck {
namespace impl {
namespace avx2 {

constexpr int kLaneSquares = 5;
constexpr int kLanes = 32;

FLIPCHECK_AVX2 inline __m256i load(const Entry* table, Bitboard vector = 0) {
  return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(table + vector * kLanes));
}

FLIPCHECK_AVX2 inline void store(Entry* table, Bitboard vector, __m256i entries) {
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(table + vector * kLanes), entries);
}

FLIPCHECK_AVX2 inline __m256i every_byte(int value) {
  return _mm256_set1_epi8(static_cast<char>(value));
}

/// Shuffle n fetches each lane's child without its n-th square, within a half of the vector.
/// A lane with fewer squares fetches 0, which loses to every entry.
struct ChildShuffles {
  static constexpr int kCount = 4;
  Entry lanes[kCount][kLanes];

  ChildShuffles() : lanes() {
    for (int lane = 0; lane < kLanes; ++lane) {
      const auto set = static_cast<Bitboard>(lane % 16);
      Bitboard rest = set;
      for (auto& shuffle : lanes) {
        shuffle[lane] = static_cast<Entry>(rest == 0 ? 0x80 : set ^ bit(lowest(rest)));
        rest = without_lowest(rest);
      }
    }
  }
};

/// The 32 sets that share their higher squares, on the way to their entries.
struct Vector {
  __m256i residues;
  __m256i mirror;
  __m256i outside;  // The best child in any other vector.
  __m256i entries;

  FLIPCHECK_AVX2 void start(const Entry* table, Bitboard higher) {
    const __m256i so_far = load(table, higher);
    residues = so_far & every_byte(kResidueMask);
    mirror = _mm256_sub_epi8(every_byte(kMirror), residues);
    outside = _mm256_sub_epi8(every_byte(kMirror), so_far);
    const Bitboard first = higher * kLanes;
    for (Bitboard rest = first; rest != 0; rest = without_lowest(rest)) {
      outside = _mm256_max_epu8(outside, load(table + first - (rest & -rest)));
    }
    answer(outside);
  }

  /// Makes the lanes with `squares` squares right, once those with fewer are.
  FLIPCHECK_AVX2 void refine(int squares, const ChildShuffles& child) {
    const __m256i without_fifth_square = _mm256_permute2x128_si256(entries, entries, 0x08);
    __m256i best = outside;
#pragma GCC unroll 4
    for (int nth = 0; nth < ChildShuffles::kCount; ++nth) {
      if (nth >= squares) continue;
      best = _mm256_max_epu8(best, _mm256_shuffle_epi8(entries, load(child.lanes[nth])));
    }
    answer(_mm256_max_epu8(best, without_fifth_square));
  }

  FLIPCHECK_AVX2 void answer(__m256i best_child) {
    entries = (_mm256_sub_epi8(mirror, best_child) & every_byte(~kResidueMask)) | residues;
  }
};

/// Each round waits for the one before, so several vectors take turns to keep the CPU busy.
constexpr int kTogether = 4;

FLIPCHECK_AVX2 inline void settle_together(Entry* table, const Bitboard (&higher)[kTogether],
                                           const ChildShuffles& child) {
  Vector vectors[kTogether];
#pragma GCC unroll 4
  for (int n = 0; n < kTogether; ++n) vectors[n].start(table, higher[n]);
#pragma GCC unroll 5
  for (int squares = 1; squares <= kLaneSquares; ++squares) {
#pragma GCC unroll 4
    for (Vector& vector : vectors) vector.refine(squares, child);
  }
#pragma GCC unroll 4
  for (int n = 0; n < kTogether; ++n) store(table, higher[n], vectors[n].entries);
}

/// Tries every move on the lowest `size` squares, in a table of entries that hold the best so far.
FLIPCHECK_AVX2 inline void settle(Entry* table, int size) {
  assert(size >= kLaneSquares);
  static const ChildShuffles shuffles;
  const int higher = size - kLaneSquares;
  // Sets of one size do not depend on each other. The last of them pads its group.
  for (int members = 0; members <= higher; ++members) {
    Bitboard set = bit(members) - 1;
    const Bitboard last = set << (higher - members);
    for (bool done = false; !done;) {
      Bitboard group[kTogether];
#pragma GCC unroll 4
      for (Bitboard& member : group) {
        member = set;
        done = set == last;
        if (!done) set = next_of_same_size(set);
      }
      settle_together(table, group, shuffles);
    }
  }
}

/// Fills at least one vector, however few the squares.
FLIPCHECK_AVX2 inline void fill_table(const EmptySquares& squares, Entry* table) {
  table[0] = kUntried;
  spread_residues(squares, kLaneSquares, table);
  for (int square = kLaneSquares; square < squares.size; ++square) {
    const Bitboard neighbours = squares.neighbours[square];
    Entry by_lane[kLanes];
    for (Bitboard lane = 0; lane < kLanes; ++lane) {
      by_lane[lane] = residue_change(neighbours & lane);
    }
    const Bitboard vectors = bit(square - kLaneSquares);
    for (Bitboard vector = 0; vector < vectors; ++vector) {
      const __m256i by_vector = every_byte(pairs_change(neighbours & (vector * kLanes)));
      store(table, vectors + vector, load(table, vector) ^ load(by_lane) ^ by_vector);
    }
  }
  table[0] = kEven;
  settle(table, std::max(squares.size, kLaneSquares));
}

}  // namespace avx2
}  // namespace impl
}  // namespace flipcheck
#endif  // FLIPCHECK_AVX2
