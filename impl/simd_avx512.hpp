// Where the AVX-512 kernel can be compiled. It is never sent to a judge.
#pragma once

#include "simd.hpp"

// VBMI means Ice Lake, Zen 4 or later, whose clocks do not drop for wide vectors.
#if defined(FLIPCHECK_AVX2) && (__GNUC__ >= 10 || __clang_major__ >= 10)
#define FLIPCHECK_AVX512 __attribute__((target("avx2,bmi,bmi2,popcnt,avx512vl,avx512vbmi")))
#endif
