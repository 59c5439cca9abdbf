#include <flipcheck/check.hpp>

#include "gap.hpp"

FLIPCHECK(gap, "n=1..2e5; a[n]=-1e9..1e9", fast_gap, naive_gap);
