// The floating point with which kernels find a highest bit: conversions, sums and differences.
// It rounds to nearest, as a program does unless it says otherwise.
#pragma once

#include "hazards.hpp"

namespace flipcheck::prove {

BitVector float_of_integer(const BitVector& integer, bool is_signed, unsigned width,
                           Hazards& hazards);
BitVector float_sum(const BitVector& a, const BitVector& b, Hazards& hazards);
/// As x86's cvtps2dq, which gives the least integer for a number that does not fit.
BitVector nearest_integer(const BitVector& single, Hazards& hazards);

}  // namespace flipcheck::prove
