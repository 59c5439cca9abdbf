// A bit-vector that may depend on the board. Constants are folded here and never reach Z3.
#pragma once

#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/InstrTypes.h>
#include <z3++.h>

#include <cstdint>
#include <memory>

namespace flipcheck::prove {

using Opcode = llvm::Instruction::BinaryOps;
using Predicate = llvm::CmpInst::Predicate;

/// This thread's context.
z3::context& z3_context();

class BitVector {
 public:
  explicit BitVector(const llvm::APInt& value) : range_(value) {}
  BitVector(unsigned width, std::uint64_t value)
      : BitVector(llvm::APInt(64, value).zextOrTrunc(width)) {}
  explicit BitVector(const z3::expr& term);
  BitVector(const z3::expr& term, const llvm::ConstantRange& range);

  unsigned width() const { return range_.getBitWidth(); }
  /// The value, if it is the same on every board.
  const llvm::APInt* known() const { return term_ ? nullptr : &range_.getLower(); }
  bool is_zero() const { return known() && known()->isZero(); }
  bool is_all_ones() const { return known() && known()->isAllOnes(); }
  /// Holds every value that the word can take. It says which part of a table a load can reach.
  const llvm::ConstantRange& range() const { return range_; }
  z3::expr term() const;
  /// How many of the lowest bits are plainly the same on every board.
  unsigned known_low_bits() const;

  /// A constant of the same width.
  BitVector like(std::uint64_t value) const { return {width(), value}; }
  BitVector slice(unsigned lowest, unsigned count) const;
  BitVector bit(unsigned index) const { return slice(index, 1); }
  BitVector sign() const { return bit(width() - 1); }
  /// These two also cut a word down.
  BitVector zero_extended(unsigned to) const;
  BitVector sign_extended(unsigned to) const;

 private:
  llvm::ConstantRange range_;
  std::shared_ptr<const z3::expr> term_;
};

/// A word of one bit.
using Condition = BitVector;
inline Condition always() { return {1, 1}; }
inline Condition never() { return {1, 0}; }

/// Whether the two are written alike. If not, they may still be equal.
bool identical(const BitVector& a, const BitVector& b);

/// Arithmetic wraps, and a shift by the width or more shifts everything out.
BitVector binary(Opcode opcode, const BitVector& a, const BitVector& b);
Condition compare(Predicate predicate, const BitVector& a, const BitVector& b);
BitVector select(const Condition& condition, const BitVector& then, const BitVector& otherwise);
BitVector joined(const BitVector& high, const BitVector& low);

inline BitVector operator+(const BitVector& a, const BitVector& b) {
  return binary(Opcode::Add, a, b);
}
inline BitVector operator-(const BitVector& a, const BitVector& b) {
  return binary(Opcode::Sub, a, b);
}
inline BitVector operator*(const BitVector& a, const BitVector& b) {
  return binary(Opcode::Mul, a, b);
}
inline BitVector operator&(const BitVector& a, const BitVector& b) {
  return binary(Opcode::And, a, b);
}
inline BitVector operator|(const BitVector& a, const BitVector& b) {
  return binary(Opcode::Or, a, b);
}
inline BitVector operator^(const BitVector& a, const BitVector& b) {
  return binary(Opcode::Xor, a, b);
}
inline BitVector operator<<(const BitVector& a, const BitVector& b) {
  return binary(Opcode::Shl, a, b);
}
inline BitVector operator>>(const BitVector& a, const BitVector& b) {
  return binary(Opcode::LShr, a, b);
}
inline BitVector operator~(const BitVector& a) {
  return a ^ BitVector(llvm::APInt::getAllOnes(a.width()));
}

inline Condition equal(const BitVector& a, const BitVector& b) {
  return compare(Predicate::ICMP_EQ, a, b);
}
inline Condition below(const BitVector& a, const BitVector& b) {
  return compare(Predicate::ICMP_ULT, a, b);
}
inline Condition less(const BitVector& a, const BitVector& b) {
  return compare(Predicate::ICMP_SLT, a, b);
}
inline Condition nonzero(const BitVector& a) { return ~equal(a, a.like(0)); }

/// The condition as Z3's Boolean, and back.
z3::expr as_formula(const Condition& condition);
Condition as_condition(const z3::expr& formula);

}  // namespace flipcheck::prove
