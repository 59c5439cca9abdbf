// The fast paths, and the choice among them.
#pragma once

#include <cstdlib>
#include <cstring>

#include "simd.hpp"
#include "simd_avx512.hpp"

namespace flipcheck {
namespace impl {

/// Yin-Yang has no AVX-512 code, so `avx512` fills its tables as `avx2` does.
enum class Kernel { portable, avx2, avx512 };

/// Slowest first.
constexpr Kernel kKernels[] = {Kernel::portable, Kernel::avx2, Kernel::avx512};

inline const char* name_of(Kernel kernel) {
  constexpr const char* kNames[] = {"portable", "avx2", "avx512"};
  return kNames[static_cast<int>(kernel)];
}

inline bool cpu_runs(Kernel kernel) {
#ifdef FLIPCHECK_AVX512
  // Every CPU with VBMI also has the rest of FLIPCHECK_AVX512.
  if (kernel == Kernel::avx512) return __builtin_cpu_supports("avx512vbmi");
#endif  // FLIPCHECK_AVX512
#ifdef FLIPCHECK_AVX2
  // Every CPU with these two also has BMI1 and POPCNT.
  static const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
  if (kernel == Kernel::avx2) return has_avx2;
#endif  // FLIPCHECK_AVX2
  return kernel == Kernel::portable;
}

/// The kernel that FLIPCHECK_KERNEL names, if this CPU runs it; otherwise the fastest.
inline Kernel default_kernel() {
  const char* const forced = std::getenv("FLIPCHECK_KERNEL");
  Kernel fastest = Kernel::portable;
  for (const Kernel kernel : kKernels) {
    if (!cpu_runs(kernel)) continue;  // Other CPUs only.
    if (forced != nullptr && std::strcmp(forced, name_of(kernel)) == 0) return kernel;
    fastest = kernel;
  }
  return fastest;
}

}  // namespace impl
}  // namespace flipcheck
