#include "floats.hpp"

namespace flipcheck::prove {
namespace {

z3::sort float_sort(unsigned width, Hazards& hazards) {
  if (width != 32 && width != 64) hazards.unknown("floating point other than float and double");
  return width == 32 ? z3_context().fpa_sort(8, 24) : z3_context().fpa_sort(11, 53);
}

z3::expr made(Z3_ast term) { return z3::to_expr(z3_context(), term); }
z3::expr to_nearest() { return made(Z3_mk_fpa_rne(z3_context())); }

z3::expr as_float(const BitVector& bits, Hazards& hazards) {
  return made(Z3_mk_fpa_to_fp_bv(z3_context(), bits.term(), float_sort(bits.width(), hazards)));
}

/// Z3 does the folding here.
BitVector folded_if(bool constant, const z3::expr& term) {
  return constant ? BitVector(term.get_sort().bv_size(), term.simplify().get_numeral_uint64())
                  : BitVector(term);
}

BitVector bits_of(const z3::expr& number, bool constant) {
  return folded_if(constant, made(Z3_mk_fpa_to_ieee_bv(z3_context(), number)));
}

Condition is_finite(const BitVector& bits) {
  return nonzero(~(bits.width() == 32 ? bits.slice(23, 8) : bits.slice(52, 11)));
}

}  // namespace

BitVector float_of_integer(const BitVector& integer, bool is_signed, unsigned width,
                           Hazards& hazards) {
  const auto convert = is_signed ? Z3_mk_fpa_to_fp_signed : Z3_mk_fpa_to_fp_unsigned;
  const z3::sort sort = float_sort(width, hazards);
  return bits_of(made(convert(z3_context(), to_nearest(), integer.term(), sort)), integer.known());
}

BitVector float_sum(const BitVector& a, const BitVector& b, Hazards& hazards) {
  const z3::expr sum =
      made(Z3_mk_fpa_add(z3_context(), to_nearest(), as_float(a, hazards), as_float(b, hazards)));
  // Z3 has only one NaN, and does not say what its bits are.
  hazards.unknown_if(~is_finite(a) | ~is_finite(b), "arithmetic on an infinity or a NaN");
  return bits_of(sum, a.known() && b.known());
}

BitVector nearest_integer(const BitVector& single, Hazards& hazards) {
  BitVector least(32, 1U << 31);
  const Condition fits = below(single.slice(23, 8), BitVector(8, 127 + 31));
  if (fits.is_zero()) return least;
  const z3::expr rounded =
      made(Z3_mk_fpa_to_sbv(z3_context(), to_nearest(), as_float(single, hazards), 32));
  return select(fits, folded_if(single.known(), rounded), least);
}

}  // namespace flipcheck::prove
