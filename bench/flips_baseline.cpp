// The frozen yardsticks for flips: version 1.0's kernels, which fill each direction by shifts.
// Do not tune them.
#include "bench/flips_baseline.hpp"

#ifdef FLIPCHECK_AVX2
#include <immintrin.h>
#endif

namespace flipcheck::bench {
namespace {

using impl::Bitboard;

constexpr long long kNotAtTheSides = 0x7e7e7e7e7e7e7e7e;

template <int Step>
inline Bitboard stepped(Bitboard set) {
  return Step > 0 ? set << (Step & 63) : set >> (-Step & 63);
}

template <int Step>
inline Bitboard closed_by_shifts(Bitboard move, Bitboard mover, Bitboard flippable) {
  const Bitboard pairs = flippable & stepped<Step>(flippable);
  Bitboard run = flippable & stepped<Step>(move);
  run |= flippable & stepped<Step>(run);
  run |= pairs & stepped<2 * Step>(run);
  run |= pairs & stepped<2 * Step>(run);
  return (stepped<Step>(run) & mover) != 0 ? run : 0;
}

template <int Step>
inline Bitboard both_ways(Bitboard move, Bitboard mover, Bitboard flippable) {
  return closed_by_shifts<Step>(move, mover, flippable) |
         closed_by_shifts<-Step>(move, mover, flippable);
}

#ifdef FLIPCHECK_AVX2
template <bool Forward>
FLIPCHECK_AVX2 inline __m256i stepped_lanes(__m256i sets, int times = 1) {
  const __m256i steps = _mm256_setr_epi64x(1, 7, 8, 9) * times;
  return Forward ? _mm256_sllv_epi64(sets, steps) : _mm256_srlv_epi64(sets, steps);
}

template <bool Forward>
FLIPCHECK_AVX2 inline __m256i closed_lanes(__m256i move, __m256i mover, __m256i flippable) {
  const __m256i pairs = flippable & stepped_lanes<Forward>(flippable);
  __m256i run = flippable & stepped_lanes<Forward>(move);
  run |= flippable & stepped_lanes<Forward>(run);
  run |= pairs & stepped_lanes<Forward>(run, 2);
  run |= pairs & stepped_lanes<Forward>(run, 2);
  const __m256i closer = stepped_lanes<Forward>(run) & mover;
  return _mm256_andnot_si256(_mm256_cmpeq_epi64(closer, _mm256_setzero_si256()), run);
}
#endif

}  // namespace

[[gnu::aligned(64)]] Bitboard baseline_portable_flips(Bitboard mover, Bitboard opponent,
                                                      int square) {
  const Bitboard inner = opponent & kNotAtTheSides;
  const Bitboard move = Bitboard{1} << square;
  return both_ways<1>(move, mover, inner) | both_ways<7>(move, mover, inner) |
         both_ways<8>(move, mover, opponent) | both_ways<9>(move, mover, inner);
}

#ifdef FLIPCHECK_AVX2
[[gnu::aligned(64)]] FLIPCHECK_AVX2 Bitboard baseline_avx2_flips(Bitboard mover, Bitboard opponent,
                                                                 int square) {
  const __m256i own = _mm256_set1_epi64x(static_cast<long long>(mover));
  const __m256i move = _mm256_set1_epi64x(static_cast<long long>(impl::bit(square)));
  const __m256i flippable =
      _mm256_set1_epi64x(static_cast<long long>(opponent)) &
      _mm256_setr_epi64x(kNotAtTheSides, kNotAtTheSides, ~0LL, kNotAtTheSides);
  const __m256i lanes =
      closed_lanes<true>(move, own, flippable) | closed_lanes<false>(move, own, flippable);
  const __m128i halves = _mm256_castsi256_si128(lanes) | _mm256_extracti128_si256(lanes, 1);
  return static_cast<Bitboard>(_mm_cvtsi128_si64(halves | _mm_unpackhi_epi64(halves, halves)));
}
#endif

}  // namespace flipcheck::bench
