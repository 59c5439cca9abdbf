// Addresses, constants, and the objects that outlive a call.
#pragma once

#include <llvm/IR/Module.h>
#include <llvm/IR/Operator.h>

#include "hazards.hpp"
#include "object.hpp"

namespace flipcheck::prove {

// The high half of an address is an object's number. The object starts in the middle of the low
// half, and arithmetic that would leave that half is a hazard, so no index reaches a neighbour.
constexpr std::uint64_t kObjectStart = std::uint64_t{1} << 31;
constexpr std::uint64_t kLargestObject = std::uint64_t{1} << 24;

inline Scalar address_of(std::uint32_t number) {
  return {BitVector(64, (std::uint64_t{number} << 32) + kObjectStart), BitVector(64, 0), true};
}
inline BitVector object_number(const Scalar& address) { return address.bits.slice(32, 32); }
Scalar indexed(const Scalar& address, const Scalar& index, std::uint64_t stride, Hazards& hazards);

/// A scalar within a type.
struct Slot {
  std::uint64_t offset;
  unsigned width;
  bool is_pointer;
};
using Slots = llvm::SmallVector<Slot, 4>;

class Globals {
 public:
  explicit Globals(const llvm::Module& module);

  /// Whether constructors and flipcheck_init are still running. Only they may write here.
  bool initialising = true;
  Objects objects;

  void end_start_up();

  const llvm::DataLayout& layout() const { return layout_; }
  Slots slots_of(llvm::Type* type, Hazards& hazards) const;
  Value value_of(const llvm::Constant& constant, Hazards& hazards);
  /// The address that `gep` computes from these operands.
  Scalar element(const llvm::GEPOperator& gep, llvm::ArrayRef<Value> operands,
                 Hazards& hazards) const;

  std::uint32_t new_number() { return next_number_++; }
  std::uint32_t last_number() const { return next_number_ - 1; }
  /// The function or variable with this number, or null.
  const llvm::GlobalObject* named(std::uint64_t number) const;
  /// Null if there is none. A variable is laid out when it is first used.
  Object* find(std::uint32_t number, Hazards& hazards);

 private:
  Value value_of_expression(const llvm::ConstantExpr& expression, Hazards& hazards);
  void lay_out(const llvm::Constant& constant, Object& object, std::uint64_t offset,
               Hazards& hazards);

  const llvm::DataLayout& layout_;
  std::vector<const llvm::GlobalObject*> named_{nullptr};
  llvm::DenseMap<const llvm::Value*, std::uint32_t> numbers_;
  std::uint32_t next_number_ = 1;
};

}  // namespace flipcheck::prove
