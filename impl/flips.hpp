// Othello's moves and flips, from the kernel chosen at run time.
#pragma once

#include "flips_avx2.hpp"
#include "flips_avx512.hpp"
#include "flips_portable.hpp"
#include "kernel.hpp"

namespace flipcheck {
namespace impl {

struct FlipKernel {
  Bitboard (*moves)(Bitboard mover, Bitboard opponent);
  /// `square` must be empty.
  Bitboard (*flips)(Bitboard mover, Bitboard opponent, int square);
};

inline FlipKernel flip_kernel(Kernel kernel) {
  static_cast<void>(kernel);  // Unused where there is only one.
#ifdef FLIPCHECK_AVX512
  if (kernel == Kernel::avx512) return {avx512::moves, avx512::flips};
#endif  // FLIPCHECK_AVX512
#ifdef FLIPCHECK_AVX2
  if (kernel == Kernel::avx2) return {avx2::moves, avx2::flips};
#endif  // FLIPCHECK_AVX2
  return {portable::moves, portable::flips};
}

}  // namespace impl
}  // namespace flipcheck
