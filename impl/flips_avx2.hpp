// Othello's moves and flips with the four lines through a square as the lanes of one vector.
#pragma once

#include "flips_portable.hpp"
#include "lines_avx2.hpp"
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
  lanes |= _mm256_unpackhi_epi64(lanes, lanes);
  const __m128i both = _mm256_extracti128_si256(lanes, 1) | _mm256_castsi256_si128(lanes);
  return static_cast<Bitboard>(_mm_cvtsi128_si64(both));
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

/// As portable::closed_run, along four lines at once.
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

FLIPCHECK_AVX2 inline __m256i vector_of(const Lanes& lanes) {
  return _mm256_load_si256(reinterpret_cast<const __m256i*>(lanes.words));
}

FLIPCHECK_AVX2 inline __m256i shuffled(__m256i bytes, const Lanes& order) {
  return _mm256_shuffle_epi8(bytes, vector_of(order));
}

/// Negates all eight rays: each keeps its lowest bit, and the bits above that are inverted.
/// The gap absorbs the borrow of the ray below it.
FLIPCHECK_AVX2 inline __m256i negated(__m256i rays, const OutwardLines& lines) {
  return _mm256_sub_epi64(vector_of(lines.gap), rays);
}

/// Each ray, filled from its closing disc to the move. lines_avx2.hpp draws the layout.
FLIPCHECK_AVX2 inline __m256i closed_rays(Bitboard mover, Bitboard opponent,
                                          const OutwardLines& lines) {
  const __m256i squares = vector_of(lines.outward_squares);
  const __m256i own = shuffled(in_every_lane(mover), lines.board_to_outward) & squares;
  const __m256i stops =
      _mm256_andnot_si256(shuffled(in_every_lane(opponent), lines.board_to_outward), squares);

  // Only a ray's first stop outlives negation, and it closes the run if it is the mover's.
  const __m256i closers = shuffled(negated(stops, lines) & own, lines.outward_to_inward);
  // Negating a closer fills its ray as far as the move. A ray without one stays empty.
  return negated(closers, lines);
}

[[gnu::aligned(64)]] FLIPCHECK_AVX2 inline Bitboard flips(Bitboard mover, Bitboard opponent,
                                                          int square) {
  const Lines& lines = lines_through<Lines>(square);
  const __m256i closed = closed_rays(mover, opponent, lines) & vector_of(lines.inward_squares);

  // The row's squares are in eight bytes and must return to one.
  const __m256i summed = _mm256_sad_epu8(closed, vector_of(lines.zeros));
  const __m256i with_whole_row = _mm256_blend_epi32(closed, summed, 0x03);
  return union_of_lanes(shuffled(with_whole_row, lines.inward_to_board)) & ~mover;
}

}  // namespace avx2
}  // namespace impl
}  // namespace flipcheck
#endif  // FLIPCHECK_AVX2
