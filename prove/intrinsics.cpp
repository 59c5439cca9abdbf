// LLVM's own intrinsics, which stand for the compiler's builtins and many vector instructions.
#include <llvm/IR/IntrinsicInst.h>

#include "operations.hpp"

namespace flipcheck::prove {
namespace {

namespace id = llvm::Intrinsic;

BitVector population(const BitVector& word) {
  if (word.width() == 1) return word;
  const unsigned half = word.width() / 2;
  const unsigned width = llvm::Log2_32(word.width()) + 1;
  return population(word.slice(0, half)).zero_extended(width) +
         population(word.slice(half, word.width() - half)).zero_extended(width);
}

BitVector zeros_at_end(const BitVector& word, bool leading) {
  BitVector count = word.like(word.width());
  for (unsigned n = word.width(); n-- > 0;) {
    count = select(word.bit(leading ? word.width() - 1 - n : n), word.like(n), count);
  }
  return count;
}

// Where 0 has no count, the result is unset and not yet a hazard: ffs counts, then drops it.
// The source's own counts have clang's check before them.
Value counted_zeros(Operands operands, bool leading) {
  Value counts = lane_by_lane(operands, [&](BitVectors x) { return zeros_at_end(x[0], leading); });
  for (auto [count, lane] : llvm::zip(counts, operands[0])) {
    count =
        computed(count.bits, nonzero(count.unset) | (operands[1][0].bits & ~nonzero(lane.bits)));
  }
  return counts;
}

/// The groups of `size` bits in the opposite order.
BitVector reversed(const BitVector& word, unsigned size) {
  BitVector result = word.slice(0, size);
  for (unsigned n = size; n < word.width(); n += size) result = joined(result, word.slice(n, size));
  return result;
}

BitVector funnel_shifted(BitVectors x, bool left) {
  const BitVector width = x[2].like(x[2].width());
  const BitVector count = binary(Opcode::URem, x[2], width);
  return left ? x[0] << count | x[1] >> (width - count) : x[0] << (width - count) | x[1] >> count;
}

BitVector saturated(const llvm::SaturatingInst& site, const BitVector& a, const BitVector& b) {
  const Opcode opcode = site.getBinaryOp();
  const BitVector least(llvm::APInt::getSignedMinValue(a.width()));
  const BitVector unsigned_limit = opcode == Opcode::Add ? ~a.like(0) : a.like(0);
  const BitVector limit = site.isSigned() ? select(a.sign(), least, ~least) : unsigned_limit;
  return select(overflows(opcode, site.isSigned(), a, b), limit, binary(opcode, a, b));
}

std::optional<Value> bit_intrinsic(id::ID name, Operands operands, Hazards& hazards) {
  const auto each = [&](auto operation) { return lane_by_lane(operands, operation); };
  switch (name) {
    case id::ctpop:
      return each([](BitVectors x) { return population(x[0]).zero_extended(x[0].width()); });
    case id::bswap: return each([](BitVectors x) { return reversed(x[0], 8); });
    case id::bitreverse: return each([](BitVectors x) { return reversed(x[0], 1); });
    case id::fshl:
    case id::fshr: return each([&](BitVectors x) { return funnel_shifted(x, name == id::fshl); });
    case id::ctlz:
    case id::cttz: return counted_zeros(operands, name == id::ctlz);
    case id::abs:
      return each([&](BitVectors x) {
        const BitVector zero = x[0].like(0);
        hazards.undefined_if(x[1] & overflows(Opcode::Sub, true, zero, x[0]), "a signed overflow");
        return select(x[0].sign(), zero - x[0], x[0]);
      });
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<Value> intrinsic(const llvm::CallBase& site, Operands operands, Hazards& hazards) {
  if (!llvm::isa<llvm::IntrinsicInst>(site)) return std::nullopt;
  const auto each = [&](auto operation) { return lane_by_lane(operands, operation); };
  if (const auto* extreme = llvm::dyn_cast<llvm::MinMaxIntrinsic>(&site)) {
    return each([&](BitVectors x) {
      return select(compare(extreme->getPredicate(), x[0], x[1]), x[0], x[1]);
    });
  }
  if (const auto* saturating = llvm::dyn_cast<llvm::SaturatingInst>(&site)) {
    return each([&](BitVectors x) { return saturated(*saturating, x[0], x[1]); });
  }
  if (const auto* checked = llvm::dyn_cast<llvm::WithOverflowInst>(&site)) {
    const Opcode opcode = checked->getBinaryOp();
    Value result = each([&](BitVectors x) { return binary(opcode, x[0], x[1]); });
    result.append(
        each([&](BitVectors x) { return overflows(opcode, checked->isSigned(), x[0], x[1]); }));
    return result;
  }
  llvm::StringRef name = site.getCalledFunction()->getName();
  if (name.consume_front("llvm.x86.")) return x86_intrinsic(name, operands, hazards);
  switch (site.getIntrinsicID()) {
    case id::expect:
    case id::expect_with_probability: return operands[0];
    case id::assume:
      if (site.hasOperandBundles()) return std::nullopt;
      hazards.undefined_if(~operands[0][0].bits | operands[0][0].unset, "a false assumption");
      return Value();
    case id::stacksave: return Value{Scalar(BitVector(64, 0))};
    case id::stackrestore:
    case id::prefetch:
    case id::invariant_start: return Value();
    default: return bit_intrinsic(site.getIntrinsicID(), operands, hazards);
  }
}

}  // namespace flipcheck::prove
