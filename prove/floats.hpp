// The floating point with which kernels find a highest bit: conversions, sums and differences.
// It rounds to nearest, as a program does unless it says otherwise.
#pragma once

#include "hazards.hpp"

namespace flipcheck::prove {

Word float_of_integer(const Word& integer, bool is_signed, unsigned width, Hazards& hazards);
Word float_sum(const Word& a, const Word& b, Hazards& hazards);
/// As x86's cvtps2dq, which gives the least integer for a number that does not fit.
Word nearest_integer(const Word& single, Hazards& hazards);

}  // namespace flipcheck::prove
