// The instructions within a block.
#include "machine.hpp"
#include "operations.hpp"

namespace flipcheck::prove {
namespace {

Value selection(Operands operands, Hazards& hazards) {
  Value result;
  for (std::size_t n = 0; n < operands[1].size(); ++n) {
    const Scalar& condition = operands[0][operands[0].size() == 1 ? 0 : n];
    hazards.undefined_if(condition.unset, "a choice that depends on an uninitialised value");
    result.push_back(select(condition.bits, operands[1][n], operands[2][n]));
  }
  return result;
}

Value shuffled(const llvm::ShuffleVectorInst& shuffle, Operands operands) {
  Value lanes = operands[0];
  lanes.append(operands[1]);
  Value result;
  for (const int n : shuffle.getShuffleMask()) {
    result.push_back(n < 0 ? unset_scalar(lanes[0].width()) : lanes[n]);
  }
  return result;
}

BitVector lane_index(const Value& lanes, const Scalar& index, Hazards& hazards) {
  BitVector wide = index.bits.zero_extended(64);
  hazards.undefined_if(nonzero(index.unset) | ~below(wide, BitVector(64, lanes.size())),
                       "a lane out of bounds");
  return wide;
}

Scalar lane_at(const Value& lanes, const BitVector& index) {
  Scalar result = lanes[0];
  for (std::size_t n = 1; n < lanes.size(); ++n) {
    result = select(equal(index, index.like(n)), lanes[n], result);
  }
  return result;
}

Value with_lane(Value lanes, const BitVector& index, const Scalar& lane) {
  for (std::size_t n = 0; n < lanes.size(); ++n) {
    lanes[n] = select(equal(index, index.like(n)), lane, lanes[n]);
  }
  return lanes;
}

/// How many of an aggregate's scalars come before the member at `indices`.
std::size_t scalars_before(llvm::Type* type, llvm::ArrayRef<unsigned> indices,
                           const Globals& globals, Hazards& hazards) {
  std::size_t count = 0;
  for (const unsigned index : indices) {
    for (unsigned n = 0; n < index; ++n) {
      count += globals.slots_of(llvm::ExtractValueInst::getIndexedType(type, n), hazards).size();
    }
    type = llvm::ExtractValueInst::getIndexedType(type, index);
  }
  return count;
}

}  // namespace

Value Machine::value_of(Frame& frame, const llvm::Value* value) {
  const auto* const constant = llvm::dyn_cast<llvm::Constant>(value);
  return constant ? globals_.value_of(*constant, hazards_) : frame.registers.lookup(value);
}

/// A scalar on which the course of the run depends.
BitVector Machine::decisive(const Value& value) {
  hazards_.undefined_if(nonzero(value[0].unset), "a choice that depends on an uninitialised value");
  return value[0].bits;
}

Value Machine::execute(Frame& frame, const llvm::Instruction& instruction) {
  using llvm::cast;
  using llvm::Instruction;
  if (const auto* site = llvm::dyn_cast<llvm::CallInst>(&instruction)) return call(frame, *site);
  llvm::SmallVector<Value, 3> operands;
  for (const llvm::Value* operand : instruction.operand_values()) {
    operands.push_back(value_of(frame, operand));
  }
  if (instruction.isBinaryOp()) {
    return arithmetic(cast<llvm::BinaryOperator>(instruction), operands, hazards_);
  }
  if (instruction.isCast()) {
    return conversion(cast<llvm::CastInst>(instruction), operands[0], hazards_);
  }

  switch (instruction.getOpcode()) {
    case Instruction::ICmp: {
      Value lanes = comparison(cast<llvm::ICmpInst>(instruction), operands, hazards_);
      // The sanitizers' own comparisons are hazards, which the proof rules out.
      if (witnesses && !instruction.hasMetadata("nosanitize")) {
        for (const Scalar& lane : lanes) witnesses->note(instruction, hazards_.guard, lane.bits);
      }
      return lanes;
    }
    case Instruction::Select: return selection(operands, hazards_);
    case Instruction::Freeze: return operands[0];
    case Instruction::ShuffleVector:
      return shuffled(cast<llvm::ShuffleVectorInst>(instruction), operands);
    case Instruction::ExtractElement:
      return {lane_at(operands[0], lane_index(operands[0], operands[1][0], hazards_))};
    case Instruction::InsertElement:
      return with_lane(operands[0], lane_index(operands[0], operands[2][0], hazards_),
                       operands[1][0]);
    case Instruction::ExtractValue: {
      const auto indices = cast<llvm::ExtractValueInst>(instruction).getIndices();
      const Scalar* first =
          operands[0].data() +
          scalars_before(instruction.getOperand(0)->getType(), indices, globals_, hazards_);
      return Value(first, first + globals_.slots_of(instruction.getType(), hazards_).size());
    }
    case Instruction::InsertValue: {
      const auto indices = cast<llvm::InsertValueInst>(instruction).getIndices();
      llvm::copy(operands[1], operands[0].data() + scalars_before(instruction.getType(), indices,
                                                                  globals_, hazards_));
      return operands[0];
    }
    case Instruction::GetElementPtr:
      return {globals_.element(cast<llvm::GEPOperator>(instruction), operands, hazards_)};
    case Instruction::Alloca: {
      const auto& variable = cast<llvm::AllocaInst>(instruction);
      const BitVector each(64, globals_.layout().getTypeAllocSize(variable.getAllocatedType()));
      const BitVector size = each * decisive(operands[0]).zero_extended(64);
      frame.variables.push_back(memory_.allocate(size, variable.getAlign().value(), false));
      return {address_of(frame.variables.back())};
    }
    case Instruction::Load:
      return memory_.load(operands[0][0], instruction.getType(),
                          cast<llvm::LoadInst>(instruction).getAlign().value());
    case Instruction::Store:
      if (marks_uninitialised(instruction)) {
        for (Scalar& scalar : operands[0]) scalar = unset_scalar(scalar.width());
      }
      memory_.store(operands[1][0], instruction.getOperand(0)->getType(),
                    cast<llvm::StoreInst>(instruction).getAlign().value(), operands[0]);
      return {};
    default: hazards_.unknown(llvm::Twine("the instruction ") + instruction.getOpcodeName());
  }
}

}  // namespace flipcheck::prove
