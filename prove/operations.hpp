// What the instructions and intrinsics that touch no memory compute.
#pragma once

#include <llvm/IR/Instructions.h>

#include <optional>
#include <vector>

#include "hazards.hpp"
#include "value.hpp"

namespace flipcheck::prove {

using Operands = llvm::ArrayRef<Value>;
using BitVectors = llvm::ArrayRef<BitVector>;

Value arithmetic(const llvm::BinaryOperator& instruction, Operands operands, Hazards& hazards);
Value comparison(const llvm::ICmpInst& instruction, Operands operands, Hazards& hazards);
Value conversion(const llvm::CastInst& instruction, const Value& operand, Hazards& hazards);
/// Whether the exact result of an addition, subtraction or multiplication does not fit.
Condition overflows(Opcode opcode, bool is_signed, const BitVector& a, const BitVector& b);

// These give nothing for what they do not know.
std::optional<Value> intrinsic(const llvm::CallBase& site, Operands operands, Hazards& hazards);
std::optional<Value> x86_intrinsic(llvm::StringRef name, Operands operands, Hazards& hazards);

/// Applies `operation` to each lane. A scalar operand goes to every lane.
Value lane_by_lane(Operands operands, llvm::function_ref<BitVector(BitVectors)> operation);

}  // namespace flipcheck::prove
