// The choice of kernel.
#include <gtest/gtest.h>

#include <cstdlib>

#include "harness/builtin/sut/sut.hpp"
#include "impl/flips_portable.hpp"

namespace flipcheck {
namespace {

using sut::Kernel;

TEST(Kernels, TheFastestIsTheDefaultUnlessOneThatRunsIsForced) {
  unsetenv("FLIPCHECK_KERNEL");
  EXPECT_EQ(sut::default_kernel(), sut::runnable_kernels().back());
  for (const Kernel kernel : sut::runnable_kernels()) {
    setenv("FLIPCHECK_KERNEL", kernel == Kernel::avx2 ? "avx2" : "portable", 1);
    EXPECT_EQ(sut::default_kernel(), kernel);
  }
  setenv("FLIPCHECK_KERNEL", "unheard of", 1);
  EXPECT_EQ(sut::default_kernel(), sut::runnable_kernels().back());
  unsetenv("FLIPCHECK_KERNEL");
}

TEST(Kernels, AreAllThatThisCpuRunsAndAreNotTheSameCode) {
  std::vector<Kernel> expected{Kernel::portable};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
    expected.push_back(Kernel::avx2);
  }
#endif
  EXPECT_EQ(sut::runnable_kernels(), expected);
  const auto portable = sut::flip_functions(Kernel::portable);
  EXPECT_EQ(portable.moves, &impl::portable::moves);
  EXPECT_EQ(sut::flip_functions(expected.back()).moves != portable.moves, expected.size() > 1);
}

}  // namespace
}  // namespace flipcheck
