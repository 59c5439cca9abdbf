// Othello's moves and flips with the four lines through a square as the lanes of one vector.
#pragma once

#include "flips_portable.hpp"
#include "simd.hpp"

#ifdef FLIPCHECK_AVX2
#include <immintrin.h>

namespace flipcheck {
namespace impl {
namespace avx2 {

FLIPCHECK_AVX2 inline __m256i in_every_lane(Bitboard set) {
  return _mm256_set1_epi64x(static_cast<long long>(set));
}

FLIPCHECK_AVX2 inline Bitboard union_of_lanes(__m256i lanes) {
  const __m128i halves = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
  return static_cast<Bitboard>(_mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves)));
}

FLIPCHECK_AVX2 inline __m256i flippable_in_lanes(Bitboard opponent) {
  const long long inner = kInnerColumns;
  return in_every_lane(opponent) & _mm256_setr_epi64x(inner, inner, ~0LL, inner);
}

template <bool Forward>
FLIPCHECK_AVX2 inline __m256i shift(__m256i sets, int times = 1) {
  const __m256i steps = _mm256_setr_epi64x(1, 7, 8, 9) * times;
  return Forward ? _mm256_sllv_epi64(sets, steps) : _mm256_srlv_epi64(sets, steps);
}

/// As portable::runs, along four lines at once.
template <bool Forward>
FLIPCHECK_AVX2 inline __m256i runs(__m256i from, __m256i flippable) {
  const __m256i pairs = flippable & shift<Forward>(flippable);
  __m256i run = flippable & shift<Forward>(from);
  run |= flippable & shift<Forward>(run);
  run |= pairs & shift<Forward>(run, 2);
  return run | (pairs & shift<Forward>(run, 2));
}

template <bool Forward>
FLIPCHECK_AVX2 inline __m256i closed_runs(__m256i move, __m256i mover, __m256i flippable) {
  const __m256i run = runs<Forward>(move, flippable);
  const __m256i open = _mm256_cmpeq_epi64(shift<Forward>(run) & mover, _mm256_setzero_si256());
  return _mm256_andnot_si256(open, run);
}

FLIPCHECK_AVX2 inline Bitboard moves(Bitboard mover, Bitboard opponent) {
  const __m256i own = in_every_lane(mover);
  const __m256i flippable = flippable_in_lanes(opponent);
  const __m256i ends =
      shift<true>(runs<true>(own, flippable)) | shift<false>(runs<false>(own, flippable));
  return union_of_lanes(ends) & ~(mover | opponent);
}

FLIPCHECK_AVX2 inline Bitboard flips(Bitboard mover, Bitboard opponent, int square) {
  const __m256i own = in_every_lane(mover);
  const __m256i move = in_every_lane(bit(square));
  const __m256i flippable = flippable_in_lanes(opponent);
  return union_of_lanes(closed_runs<true>(move, own, flippable) |
                        closed_runs<false>(move, own, flippable));
}

}  // namespace avx2
}  // namespace impl
}  // namespace flipcheck
#endif  // FLIPCHECK_AVX2
