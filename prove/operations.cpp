#include "operations.hpp"

#include "floats.hpp"
#include "globals.hpp"

namespace flipcheck::prove {
namespace {

// Nothing is optimised, so each instruction is one that the source asks for. What LLVM calls
// poison is then undefined in C at once, whether or not the result is used.
void check_arithmetic(const llvm::BinaryOperator& instruction, const BitVector& a,
                      const BitVector& b, Hazards& hazards) {
  const Opcode opcode = instruction.getOpcode();
  if (instruction.isShift()) {
    hazards.undefined_if(~below(b, b.like(b.width())), "an oversized shift");
  } else if (instruction.isIntDivRem()) {
    hazards.undefined_if(~nonzero(b), "a division by zero");
    if (opcode == Opcode::SDiv || opcode == Opcode::SRem) {
      const BitVector least(llvm::APInt::getSignedMinValue(a.width()));
      hazards.undefined_if(equal(a, least) & ~nonzero(~b), "a signed overflow");
    }
  } else if (!instruction.isBitwiseLogicOp() && instruction.hasNoSignedWrap()) {
    hazards.undefined_if(overflows(opcode, true, a, b), "a signed overflow");
  }
}

// Masks and fixed shifts keep set and unset bits apart, as bit-slots need.
BitVector unset_after(Opcode opcode, const Scalar& a, const Scalar& b) {
  if (a.unset.is_zero() && b.unset.is_zero()) return a.unset;
  if (llvm::Instruction::isShift(opcode) && b.unset.is_zero()) {
    return binary(opcode, a.unset, b.bits);
  }
  if (opcode == Opcode::And) return (a.unset | b.unset) & (a.unset | a.bits) & (b.unset | b.bits);
  if (llvm::Instruction::isBitwiseLogicOp(opcode)) return a.unset | b.unset;
  return nonzero(a.unset | b.unset).sign_extended(a.width());
}

Value float_arithmetic(const llvm::BinaryOperator& instruction, Operands operands,
                       Hazards& hazards) {
  const bool subtracts = instruction.getOpcode() == Opcode::FSub;
  if (instruction.getFastMathFlags().any()) hazards.unknown("floating point under -ffast-math");
  if (!subtracts && instruction.getOpcode() != Opcode::FAdd) {
    hazards.unknown("a floating-point product or quotient");
  }
  return lane_by_lane(operands, [&](BitVectors x) {
    const BitVector sign(llvm::APInt::getSignMask(x[1].width()));
    return float_sum(x[0], subtracts ? x[1] ^ sign : x[1], hazards);
  });
}

Value regrouped(const Value& lanes, unsigned width) {
  if (lanes[0].width() == width) return lanes;
  Value result;
  for (const Scalar& lane : lanes) {
    for (unsigned used = 0; used < lane.width();) {
      const unsigned filled = result.empty() ? 0 : result.back().width() % width;
      const Scalar piece = lane.slice(used, std::min(width - filled, lane.width() - used));
      result.push_back(filled == 0 ? piece : joined(piece, result.pop_back_val()));
      used += piece.width();
    }
  }
  return result;
}

bool is_pointer_difference(const llvm::User* user) {
  const auto* const difference = llvm::dyn_cast<llvm::BinaryOperator>(user);
  return difference && difference->getOpcode() == Opcode::Sub &&
         llvm::isa<llvm::PtrToIntInst>(user->getOperand(0)) &&
         llvm::isa<llvm::PtrToIntInst>(user->getOperand(1));
}

void check_same_object(const Scalar& a, const Scalar& b, Hazards& hazards) {
  hazards.unknown_if(~equal(object_number(a), object_number(b)),
                     "a comparison of unrelated addresses");
}

}  // namespace

Condition overflows(Opcode opcode, bool is_signed, const BitVector& a, const BitVector& b) {
  const unsigned wide = opcode == Opcode::Mul ? 2 * a.width() : a.width() + 1;
  const auto widened = [&](const BitVector& word) {
    return is_signed ? word.sign_extended(wide) : word.zero_extended(wide);
  };
  const BitVector exact = binary(opcode, widened(a), widened(b));
  // Moved to start at 0, so that the words' ranges can often settle it.
  const BitVector half(llvm::APInt::getOneBitSet(wide, a.width() - 1));
  return ~below(is_signed ? exact + half : exact, half + half);
}

Value arithmetic(const llvm::BinaryOperator& instruction, Operands operands, Hazards& hazards) {
  if (instruction.getType()->isFPOrFPVectorTy()) {
    return float_arithmetic(instruction, operands, hazards);
  }
  const Opcode opcode = instruction.getOpcode();
  Value result;
  for (const auto [a, b] : llvm::zip(operands[0], operands[1])) {
    if (is_pointer_difference(&instruction)) check_same_object(a, b, hazards);
    if (instruction.isIntDivRem()) {
      hazards.undefined_if(nonzero(b.unset), "a division by an uninitialised value");
    }
    check_arithmetic(instruction, a.bits, b.bits, hazards);
    result.emplace_back(binary(opcode, a.bits, b.bits), unset_after(opcode, a, b));
  }
  return result;
}

Value comparison(const llvm::ICmpInst& instruction, Operands operands, Hazards& hazards) {
  if (instruction.getOperand(0)->getType()->isPointerTy() && instruction.isRelational()) {
    check_same_object(operands[0][0], operands[1][0], hazards);
  }
  return lane_by_lane(
      operands, [&](BitVectors x) { return compare(instruction.getPredicate(), x[0], x[1]); });
}

Value conversion(const llvm::CastInst& instruction, const Value& operand, Hazards& hazards) {
  const unsigned width = instruction.getType()->getScalarSizeInBits();
  if (llvm::isa<llvm::BitCastInst>(instruction)) {
    return instruction.getType()->isPointerTy() ? operand : regrouped(operand, width);
  }
  if (llvm::isa<llvm::PtrToIntInst, llvm::IntToPtrInst>(instruction)) {
    if (width == 64 && llvm::all_of(instruction.users(), is_pointer_difference)) return operand;
    hazards.unknown("an address used as a number, or the reverse");
  }
  if (llvm::isa<llvm::SIToFPInst, llvm::UIToFPInst>(instruction)) {
    const bool is_signed = llvm::isa<llvm::SIToFPInst>(instruction);
    return lane_by_lane(
        operand, [&](BitVectors x) { return float_of_integer(x[0], is_signed, width, hazards); });
  }
  if (!instruction.getSrcTy()->isIntOrIntVectorTy() ||
      !instruction.getType()->isIntOrIntVectorTy()) {
    hazards.unknown("a conversion from floating point");
  }
  const auto resized = llvm::isa<llvm::SExtInst>(instruction) ? &BitVector::sign_extended
                                                              : &BitVector::zero_extended;
  Value result;
  for (const Scalar& lane : operand) {
    // Clang cuts a wide count down before its own check of a shift, and gives the cut this name.
    if (width < lane.width() && instruction.getName().find("sh_prom") == 0) {
      hazards.undefined_if(~below(lane.bits, lane.bits.like(width)), "an oversized shift");
    }
    result.emplace_back((lane.bits.*resized)(width), (lane.unset.*resized)(width));
  }
  return result;
}

Value lane_by_lane(Operands operands, llvm::function_ref<BitVector(BitVectors)> operation) {
  Value result;
  for (std::size_t n = 0; n < operands[0].size(); ++n) {
    llvm::SmallVector<BitVector, 3> words;
    Condition unset = never();
    for (const Value& operand : operands) {
      const Scalar& lane = operand[operand.size() == 1 ? 0 : n];
      words.push_back(lane.bits);
      unset = unset | nonzero(lane.unset);
    }
    result.push_back(computed(operation(words), unset));
  }
  return result;
}

}  // namespace flipcheck::prove
