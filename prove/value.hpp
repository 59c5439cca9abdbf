// What a register holds.
#pragma once

#include <llvm/ADT/SmallVector.h>

#include <utility>

#include "bit_vector.hpp"

namespace flipcheck::prove {

struct Scalar {
  BitVector bits;
  /// The bits that were never given a value. They may be copied, but nothing may depend on them.
  BitVector unset;
  /// Addresses are made up, so the kernel must not see them as numbers.
  bool is_address = false;

  explicit Scalar(BitVector word) : bits(std::move(word)), unset(bits.like(0)) {}
  Scalar(BitVector word, BitVector unset_bits, bool address = false)
      : bits(std::move(word)), unset(std::move(unset_bits)), is_address(address) {}

  unsigned width() const { return bits.width(); }
  Scalar slice(unsigned lowest, unsigned count) const {
    return {bits.slice(lowest, count), unset.slice(lowest, count), is_address};
  }
};

inline Scalar unset_scalar(unsigned width) { return {BitVector(width, 0), ~BitVector(width, 0)}; }

/// A result that is all unset if any of `operands_unset` is.
inline Scalar computed(const BitVector& result, const BitVector& operands_unset) {
  return {result, nonzero(operands_unset).sign_extended(result.width())};
}

inline Scalar joined(const Scalar& high, const Scalar& low) {
  return {joined(high.bits, low.bits), joined(high.unset, low.unset),
          high.is_address || low.is_address};
}

inline Scalar select(const Condition& condition, const Scalar& then, const Scalar& otherwise) {
  if (condition.known()) return condition.is_zero() ? otherwise : then;
  return {select(condition, then.bits, otherwise.bits),
          select(condition, then.unset, otherwise.unset), then.is_address || otherwise.is_address};
}

/// One scalar, the lanes of a vector, or all that a struct holds, in order.
using Value = llvm::SmallVector<Scalar, 1>;

inline Value select(const Condition& condition, const Value& then, const Value& otherwise) {
  Value result;
  for (std::size_t n = 0; n < then.size(); ++n) {
    result.push_back(select(condition, then[n], otherwise[n]));
  }
  return result;
}

}  // namespace flipcheck::prove
