#include "bit_vector.hpp"

#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/Instructions.h>

#include <algorithm>
#include <stdexcept>

namespace flipcheck::prove {
namespace {

using llvm::APInt;
using llvm::ConstantRange;

// A division by zero is a hazard, so its value does not matter.
APInt folded(Opcode opcode, const APInt& a, const APInt& b) {
  if (llvm::Instruction::isIntDivRem(opcode) && b.isZero()) return b;
  switch (opcode) {
    case Opcode::Add: return a + b;
    case Opcode::Sub: return a - b;
    case Opcode::Mul: return a * b;
    case Opcode::UDiv: return a.udiv(b);
    case Opcode::SDiv: return a.sdiv(b);
    case Opcode::URem: return a.urem(b);
    case Opcode::SRem: return a.srem(b);
    case Opcode::Shl: return a.shl(b);
    case Opcode::LShr: return a.lshr(b);
    case Opcode::AShr: return a.ashr(b);
    case Opcode::And: return a & b;
    case Opcode::Or: return a | b;
    case Opcode::Xor: return a ^ b;
    default: throw std::logic_error("not an integer operation");
  }
}

z3::expr term_of(Opcode opcode, const z3::expr& a, const z3::expr& b) {
  switch (opcode) {
    case Opcode::Add: return a + b;
    case Opcode::Sub: return a - b;
    case Opcode::Mul: return a * b;
    case Opcode::UDiv: return z3::udiv(a, b);
    case Opcode::SDiv: return a / b;
    case Opcode::URem: return z3::urem(a, b);
    case Opcode::SRem: return z3::srem(a, b);
    case Opcode::Shl: return z3::shl(a, b);
    case Opcode::LShr: return z3::lshr(a, b);
    case Opcode::AShr: return z3::ashr(a, b);
    case Opcode::And: return a & b;
    case Opcode::Or: return a | b;
    case Opcode::Xor: return a ^ b;
    default: throw std::logic_error("not an integer operation");
  }
}

ConstantRange range_of(Opcode opcode, const ConstantRange& a, const ConstantRange& b) {
  const unsigned width = a.getBitWidth();
  if (opcode == Opcode::Or || opcode == Opcode::Xor) {
    const unsigned bits = (a.getUnsignedMax() | b.getUnsignedMax()).getActiveBits();
    return ConstantRange::getNonEmpty(APInt(width, 0), APInt::getLowBitsSet(width, bits) + 1);
  }
  // LLVM's ranges take an oversized shift never to happen, but vector instructions define it.
  const bool oversized = llvm::Instruction::isShift(opcode) && b.getUnsignedMax().uge(width);
  return oversized ? ConstantRange::getFull(width) : a.binaryOp(opcode, b);
}

/// Works out the `count` lowest bits, which are known, apart from the rest. With this, `set & -set`
/// is a constant once the lowest bit of `set` is.
BitVector in_two_parts(Opcode opcode, const BitVector& a, const BitVector& b, unsigned count) {
  const auto low_part = [&](const BitVector& word) {
    return word.slice(0, count).zero_extended(count + 1);
  };
  const auto high_part = [&](const BitVector& word) {
    return word.slice(count, word.width() - count);
  };
  const BitVector low = binary(opcode, low_part(a), low_part(b));
  // With a carry, a + b + 1 is a - ~b. With a borrow, a - b - 1 is a + ~b.
  const Opcode opposite = opcode == Opcode::Add ? Opcode::Sub : Opcode::Add;
  return joined(low.sign().is_zero() ? binary(opcode, high_part(a), high_part(b))
                                     : binary(opposite, high_part(a), ~high_part(b)),
                low.slice(0, count));
}

}  // namespace

z3::context& z3_context() {
  // Never freed: Z3 can take longer to free a context than to fill it.
  thread_local auto* const context = new z3::context;
  return *context;
}

BitVector::BitVector(const z3::expr& term)
    : BitVector(term, ConstantRange::getFull(term.get_sort().bv_size())) {}

BitVector::BitVector(const z3::expr& term, const ConstantRange& range)
    : range_(range.isEmptySet() ? ConstantRange::getFull(range.getBitWidth()) : range),
      term_(range.isSingleElement() ? nullptr : std::make_shared<z3::expr>(term)) {}

z3::expr BitVector::term() const {
  if (term_) return *term_;
  if (width() <= 64) return z3_context().bv_val(known()->getZExtValue(), width());
  return z3_context().bv_val(llvm::toString(*known(), 10, false).c_str(), width());
}

unsigned BitVector::known_low_bits() const {
  if (known()) return width();
  if (term_->decl().decl_kind() != Z3_OP_CONCAT || width() > 64) return 0;
  return term_->arg(1).is_numeral() ? term_->arg(1).get_sort().bv_size() : 0;
}

BitVector BitVector::slice(unsigned lowest, unsigned count) const {
  if (count == width()) return *this;
  if (known()) return BitVector(known()->extractBits(count, lowest));
  const unsigned low = known_low_bits();
  if (lowest + count <= low) return {count, term_->arg(1).get_numeral_uint64() >> lowest};
  const ConstantRange range =
      (lowest == 0 ? range_ : range_.lshr(APInt(width(), lowest))).truncate(count);
  if (lowest == low && low + count == width()) return {term_->arg(0), range};
  return {term_->extract(lowest + count - 1, lowest), range};
}

BitVector BitVector::zero_extended(unsigned to) const {
  if (to <= width()) return slice(0, to);
  if (known()) return BitVector(known()->zext(to));
  return {z3::zext(*term_, to - width()), range_.zeroExtend(to)};
}

BitVector BitVector::sign_extended(unsigned to) const {
  if (to <= width()) return slice(0, to);
  if (known()) return BitVector(known()->sext(to));
  return {z3::sext(*term_, to - width()), range_.signExtend(to)};
}

bool identical(const BitVector& a, const BitVector& b) {
  if (a.known() && b.known()) return *a.known() == *b.known();
  return !a.known() && !b.known() && z3::eq(a.term(), b.term());
}

BitVector binary(Opcode opcode, const BitVector& a, const BitVector& b) {
  if (a.known() && b.known()) return BitVector(folded(opcode, *a.known(), *b.known()));
  if (a.known() && llvm::Instruction::isCommutative(opcode)) return binary(opcode, b, a);
  if (b.is_zero()) return opcode == Opcode::Mul || opcode == Opcode::And ? b : a;
  if (opcode == Opcode::And && (b.is_all_ones() || identical(a, b))) return a;
  if (opcode == Opcode::And && !b.known() && (identical(a, ~b) || identical(~a, b))) {
    return a.like(0);
  }
  if (opcode == Opcode::Or && b.is_all_ones()) return b;
  if (opcode == Opcode::Add || opcode == Opcode::Sub ||
      llvm::Instruction::isBitwiseLogicOp(opcode)) {
    const unsigned count = std::min(a.known_low_bits(), b.known_low_bits());
    if (count > 0) return in_two_parts(opcode, a, b, count);
  }
  return {term_of(opcode, a.term(), b.term()), range_of(opcode, a.range(), b.range())};
}

Condition compare(Predicate predicate, const BitVector& a, const BitVector& b) {
  if (a.known() && b.known()) {
    return {1, llvm::ICmpInst::compare(*a.known(), *b.known(), predicate)};
  }
  if (a.range().icmp(predicate, b.range())) return always();
  if (a.range().icmp(llvm::CmpInst::getInversePredicate(predicate), b.range())) return never();
  switch (predicate) {
    case Predicate::ICMP_EQ: return as_condition(a.term() == b.term());
    case Predicate::ICMP_ULT: return as_condition(z3::ult(a.term(), b.term()));
    case Predicate::ICMP_SLT: return as_condition(a.term() < b.term());
    case Predicate::ICMP_UGT: return below(b, a);
    case Predicate::ICMP_SGT: return less(b, a);
    default: return ~compare(llvm::CmpInst::getInversePredicate(predicate), a, b);
  }
}

BitVector select(const Condition& condition, const BitVector& then, const BitVector& otherwise) {
  if (condition.known()) return condition.is_zero() ? otherwise : then;
  if (identical(then, otherwise)) return then;
  return {z3::ite(as_formula(condition), then.term(), otherwise.term()),
          then.range().unionWith(otherwise.range())};
}

BitVector joined(const BitVector& high, const BitVector& low) {
  if (high.known() && low.known()) return BitVector(high.known()->concat(*low.known()));
  const APInt least = high.range().getUnsignedMin().concat(low.range().getUnsignedMin());
  const APInt most = high.range().getUnsignedMax().concat(low.range().getUnsignedMax());
  return {z3::concat(high.term(), low.term()), ConstantRange::getNonEmpty(least, most + 1)};
}

z3::expr as_formula(const Condition& condition) { return condition.term() == always().term(); }

Condition as_condition(const z3::expr& formula) {
  return BitVector(z3::ite(formula, always().term(), never().term()));
}

}  // namespace flipcheck::prove
