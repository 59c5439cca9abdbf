// The choice of kernel, and the parts of kernels that no game reaches.
#include <gtest/gtest.h>

#include <bit>
#include <cstdlib>
#include <map>
#include <set>

#include "harness/builtin/sut/probes.hpp"
#include "harness/builtin/verify/queries.hpp"

namespace flipcheck {
namespace {

using sut::Kernel;

TEST(Kernels, TheFastestIsTheDefaultUnlessOneThatRunsIsForced) {
  const std::map<Kernel, const char*> names{
      {Kernel::portable, "portable"}, {Kernel::avx2, "avx2"}, {Kernel::avx512, "avx512"}};
  unsetenv("FLIPCHECK_KERNEL");
  EXPECT_EQ(sut::default_kernel(), sut::runnable_kernels().back());
  for (const Kernel kernel : sut::runnable_kernels()) {
    setenv("FLIPCHECK_KERNEL", names.at(kernel), 1);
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
  if (__builtin_cpu_supports("avx512vbmi")) expected.push_back(Kernel::avx512);
#endif
  EXPECT_EQ(sut::runnable_kernels(), expected);
  const auto portable = sut::flip_functions(Kernel::portable);
  EXPECT_EQ(portable.moves, sut::portable_functions().moves);
  std::set<decltype(portable.flips)> distinct;
  for (const Kernel kernel : expected) distinct.insert(sut::flip_functions(kernel).flips);
  EXPECT_EQ(distinct.size(), expected.size());
}

TEST(Kernels, FlipAsTheReferenceDoesWithoutTheirTablesToo) {
  Choices choices(1);
  for (int round = 0; round < 2000; ++round) {
    const auto [mover, opponent, square] = any_query(choices);
    for (const Kernel kernel : sut::runnable_kernels()) {
      ASSERT_EQ(sut::flips_by_shifts(kernel, mover, opponent, square),
                reference_implementation().flips(mover, opponent, square));
    }
  }
}

TEST(Kernels, HaveEachSquaresRowOfTheirTablesInItsPlace) {
  for (int square = 0; square < 64; ++square) EXPECT_TRUE(sut::flip_tables_hold(square)) << square;
}

TEST(Kernels, CountBitsWithoutBuiltinsAsTheStandardLibraryDoes) {
  Choices choices(1);
  for (int shift = 0; shift < 64; ++shift) {
    const Bitboard set = choices.bits() << shift;
    EXPECT_EQ(sut::facts_without_builtins(set),
              (sut::BitFacts{std::popcount(set), std::popcount(set) % 2 == 1, std::countr_zero(set),
                             __builtin_bswap64(set)}));
  }
}

}  // namespace
}  // namespace flipcheck
