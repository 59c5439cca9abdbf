#pragma once

#include "impl/bits.hpp"
#include "impl/simd.hpp"

namespace flipcheck::bench {

impl::Bitboard baseline_portable_flips(impl::Bitboard mover, impl::Bitboard opponent, int square);

#ifdef FLIPCHECK_AVX2
FLIPCHECK_AVX2 impl::Bitboard baseline_avx2_flips(impl::Bitboard mover, impl::Bitboard opponent,
                                                  int square);
#endif

}  // namespace flipcheck::bench
