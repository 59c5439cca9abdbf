// Where the vector kernels can be compiled. Whether they run is decided when the program starts.
#pragma once

#if defined(__x86_64__) && defined(__GNUC__)
#define FLIPCHECK_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#endif
