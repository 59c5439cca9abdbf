#include "globals.hpp"

#include <llvm/IR/Constants.h>
#include <llvm/IR/GetElementPtrTypeIterator.h>

namespace flipcheck::prove {
namespace {

using llvm::dyn_cast;

/// The parts of a struct, array or vector.
unsigned count_parts(const llvm::Type* type) {
  if (const auto* vector = dyn_cast<llvm::FixedVectorType>(type)) return vector->getNumElements();
  if (type->isArrayTy()) return type->getArrayNumElements();
  return type->isStructTy() ? type->getStructNumElements() : 0;
}

llvm::Type* part_type(llvm::Type* type, unsigned n) {
  return type->getContainedType(type->isStructTy() ? n : 0);
}

std::uint64_t part_offset(const llvm::DataLayout& layout, llvm::Type* type, unsigned n) {
  auto* const record = dyn_cast<llvm::StructType>(type);
  if (record) return layout.getStructLayout(record)->getElementOffset(n);
  return n * static_cast<std::uint64_t>(layout.getTypeAllocSize(part_type(type, n)));
}

}  // namespace

Scalar indexed(const Scalar& address, const Scalar& index, std::uint64_t stride, Hazards& hazards) {
  hazards.undefined_if(nonzero(address.unset) | nonzero(index.unset),
                       "an address that depends on an uninitialised value");
  const BitVector count = index.bits.sign_extended(64);
  const BitVector limit(64, kObjectStart);
  const BitVector offset =
      address.bits.slice(0, 32).zero_extended(64) + count * BitVector(64, stride);
  hazards.undefined_if(~below(count + limit, limit + limit) | nonzero(offset.slice(32, 32)),
                       "an index out of bounds");
  return {joined(object_number(address), offset.slice(0, 32)), BitVector(64, 0), true};
}

Globals::Globals(const llvm::Module& module) : layout_(module.getDataLayout()) {
  for (const llvm::GlobalObject& global : module.global_objects()) {
    numbers_[&global] = new_number();
    named_.push_back(&global);
  }
}

void Globals::end_start_up() {
  initialising = false;
  for (const auto& [number, object] : objects) {
    object->unpredictable = !object->holds_only_constants();
  }
}

Slots Globals::slots_of(llvm::Type* type, Hazards& hazards) const {
  if (type->isIntOrPtrTy() || type->isFloatingPointTy()) {
    return {{0, static_cast<unsigned>(layout_.getTypeSizeInBits(type)), type->isPointerTy()}};
  }
  if (!type->isAggregateType() && !llvm::isa<llvm::FixedVectorType>(type)) {
    hazards.unknown("a value of a type that is not translated");
  }
  Slots slots;
  for (unsigned n = 0; n < count_parts(type); ++n) {
    for (Slot slot : slots_of(part_type(type, n), hazards)) {
      slot.offset += part_offset(layout_, type, n);
      slots.push_back(slot);
    }
  }
  return slots;
}

Value Globals::value_of(const llvm::Constant& constant, Hazards& hazards) {
  Value value;
  if (const auto* expression = dyn_cast<llvm::ConstantExpr>(&constant)) {
    return value_of_expression(*expression, hazards);
  }
  if (const auto* alias = dyn_cast<llvm::GlobalAlias>(&constant)) {
    return value_of(*alias->getAliasee(), hazards);
  }
  if (count_parts(constant.getType()) > 0) {
    for (unsigned n = 0; n < count_parts(constant.getType()); ++n) {
      value.append(value_of(*constant.getAggregateElement(n), hazards));
    }
  } else if (const auto* integer = dyn_cast<llvm::ConstantInt>(&constant)) {
    value.emplace_back(BitVector(integer->getValue()));
  } else if (const auto* real = dyn_cast<llvm::ConstantFP>(&constant)) {
    value.emplace_back(BitVector(real->getValueAPF().bitcastToAPInt()));
  } else if (const auto* global = dyn_cast<llvm::GlobalObject>(&constant)) {
    if (global->hasExternalWeakLinkage()) hazards.unknown("the weak symbol " + global->getName());
    value.push_back(address_of(numbers_.lookup(global)));
  } else if (constant.isNullValue() || llvm::isa<llvm::UndefValue>(constant)) {
    for (const Slot& slot : slots_of(constant.getType(), hazards)) {
      value.push_back(constant.isNullValue() ? Scalar(BitVector(slot.width, 0))
                                             : unset_scalar(slot.width));
    }
  } else {
    hazards.unknown("a kind of constant that is not translated");
  }
  return value;
}

Value Globals::value_of_expression(const llvm::ConstantExpr& expression, Hazards& hazards) {
  std::vector<Value> operands;
  for (const llvm::Value* operand : expression.operand_values()) {
    operands.push_back(value_of(*llvm::cast<llvm::Constant>(operand), hazards));
  }
  if (const auto* gep = dyn_cast<llvm::GEPOperator>(&expression)) {
    return {element(*gep, operands, hazards)};
  }
  if (llvm::isa<llvm::BitCastOperator>(expression) && expression.getType()->isPointerTy()) {
    return operands[0];
  }
  hazards.unknown("an address used as a number");
}

Scalar Globals::element(const llvm::GEPOperator& gep, llvm::ArrayRef<Value> operands,
                        Hazards& hazards) const {
  if (gep.getType()->isVectorTy()) hazards.unknown("a vector of addresses");
  Scalar address = operands[0][0];
  auto step = llvm::gep_type_begin(gep);
  for (const Value& operand : operands.drop_front()) {
    if (llvm::StructType* record = step.getStructTypeOrNull()) {
      const unsigned member = operand[0].bits.known()->getZExtValue();
      address =
          indexed(address, Scalar(BitVector(64, 1)), part_offset(layout_, record, member), hazards);
    } else {
      address =
          indexed(address, operand[0], layout_.getTypeAllocSize(step.getIndexedType()), hazards);
    }
    ++step;
  }
  return address;
}

const llvm::GlobalObject* Globals::named(std::uint64_t number) const {
  return number < named_.size() ? named_[number] : nullptr;
}

Object* Globals::find(std::uint32_t number, Hazards& hazards) {
  if (const auto found = objects.find(number); found != objects.end()) {
    if (!found->second->unpredictable) return found->second.get();
    hazards.unknown("a use of " + (named(number) ? named(number)->getName() : "an allocation") +
                    ", which start-up fills from the clock or by chance,");
  }
  const auto* variable = llvm::dyn_cast_or_null<llvm::GlobalVariable>(named(number));
  if (!variable) return nullptr;
  const llvm::StringRef name = variable->getName();
  if (!variable->hasInitializer()) hazards.unknown("a use of " + name + ", which has no source");
  const std::uint64_t size = layout_.getTypeAllocSize(variable->getValueType());
  if (size > kLargestObject) hazards.unknown("a use of " + name + ", which is over 16 MiB");
  auto object = std::make_shared<Object>(size, variable->getPointerAlignment(layout_).value());
  object->constant = variable->isConstant();
  object->fill(0, size, Scalar(BitVector(8, 0)));
  lay_out(*variable->getInitializer(), *object, 0, hazards);
  return (objects[number] = std::move(object)).get();
}

void Globals::lay_out(const llvm::Constant& constant, Object& object, std::uint64_t offset,
                      Hazards& hazards) {
  llvm::Type* const type = constant.getType();
  // Static storage starts as zeros, and clang writes its padding as undef.
  if (constant.isNullValue()) return;
  if (llvm::isa<llvm::UndefValue>(constant) && !llvm::isa<llvm::PoisonValue>(constant)) return;
  if (count_parts(type) == 0 || llvm::isa<llvm::ConstantExpr>(constant)) {
    const Value value = value_of(constant, hazards);
    if (value.size() != 1 || value[0].width() % 8 != 0) hazards.unknown("a table of single bits");
    object.write(offset, value[0]);
    return;
  }
  for (unsigned n = 0; n < count_parts(type); ++n) {
    lay_out(*constant.getAggregateElement(n), object, offset + part_offset(layout_, type, n),
            hazards);
  }
}

}  // namespace flipcheck::prove
