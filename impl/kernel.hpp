// The fast paths, and the choice among them.
#pragma once

#include <cstdlib>
#include <cstring>

#include "simd.hpp"

namespace flipcheck {
namespace impl {

enum class Kernel { portable, avx2 };

/// Slowest first.
constexpr Kernel kKernels[] = {Kernel::portable, Kernel::avx2};

inline const char* name_of(Kernel kernel) { return kernel == Kernel::avx2 ? "avx2" : "portable"; }

inline bool cpu_runs(Kernel kernel) {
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
