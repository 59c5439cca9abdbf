// A property that needs no naive function.
#include <gtest/gtest.h>

#include <flipcheck/rapidcheck.hpp>

#include "gap.hpp"

TEST(Gap, is_the_same_in_a_mirror) {
  const rc::Gen<flipcheck::Input> inputs = flipcheck::inputs("n=1..2e5; a[n]=-1e9..1e9");
  EXPECT_TRUE(rc::check([&] {
    const flipcheck::Input input = *inputs;
    std::vector<long long> mirrored = input["a"];
    for (long long& x : mirrored) x = -x;
    RC_ASSERT(fast_gap(input["n"], mirrored) == fast_gap(input["n"], input["a"]));
  }));
}
