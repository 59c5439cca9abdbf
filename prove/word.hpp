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

class Word {
 public:
  explicit Word(const llvm::APInt& value) : range_(value) {}
  Word(unsigned width, std::uint64_t value) : Word(llvm::APInt(64, value).zextOrTrunc(width)) {}
  explicit Word(const z3::expr& term);
  Word(const z3::expr& term, const llvm::ConstantRange& range);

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
  Word like(std::uint64_t value) const { return {width(), value}; }
  Word slice(unsigned lowest, unsigned count) const;
  Word bit(unsigned index) const { return slice(index, 1); }
  Word sign() const { return bit(width() - 1); }
  /// These two also cut a word down.
  Word zero_extended(unsigned to) const;
  Word sign_extended(unsigned to) const;

 private:
  llvm::ConstantRange range_;
  std::shared_ptr<const z3::expr> term_;
};

/// A word of one bit.
using Condition = Word;
inline Condition always() { return {1, 1}; }
inline Condition never() { return {1, 0}; }

/// Whether the two are written alike. If not, they may still be equal.
bool identical(const Word& a, const Word& b);

/// Arithmetic wraps, and a shift by the width or more shifts everything out.
Word binary(Opcode opcode, const Word& a, const Word& b);
Condition compare(Predicate predicate, const Word& a, const Word& b);
Word select(const Condition& condition, const Word& then, const Word& otherwise);
Word joined(const Word& high, const Word& low);

inline Word operator+(const Word& a, const Word& b) { return binary(Opcode::Add, a, b); }
inline Word operator-(const Word& a, const Word& b) { return binary(Opcode::Sub, a, b); }
inline Word operator*(const Word& a, const Word& b) { return binary(Opcode::Mul, a, b); }
inline Word operator&(const Word& a, const Word& b) { return binary(Opcode::And, a, b); }
inline Word operator|(const Word& a, const Word& b) { return binary(Opcode::Or, a, b); }
inline Word operator^(const Word& a, const Word& b) { return binary(Opcode::Xor, a, b); }
inline Word operator<<(const Word& a, const Word& b) { return binary(Opcode::Shl, a, b); }
inline Word operator>>(const Word& a, const Word& b) { return binary(Opcode::LShr, a, b); }
inline Word operator~(const Word& a) { return a ^ Word(llvm::APInt::getAllOnes(a.width())); }

inline Condition equal(const Word& a, const Word& b) { return compare(Predicate::ICMP_EQ, a, b); }
inline Condition below(const Word& a, const Word& b) { return compare(Predicate::ICMP_ULT, a, b); }
inline Condition less(const Word& a, const Word& b) { return compare(Predicate::ICMP_SLT, a, b); }
inline Condition nonzero(const Word& a) { return ~equal(a, a.like(0)); }

/// The condition as Z3's Boolean, and back.
z3::expr as_formula(const Condition& condition);
Condition as_condition(const z3::expr& formula);

}  // namespace flipcheck::prove
