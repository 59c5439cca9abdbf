#include <llvm/Demangle/Demangle.h>
#include <llvm/IR/IntrinsicInst.h>

#include "library.hpp"
#include "machine.hpp"

namespace flipcheck::prove {

Value Machine::call(Frame& frame, const llvm::CallBase& site) {
  if (llvm::isa<llvm::DbgInfoIntrinsic>(site)) return {};
  if (skipped && skipped->contains(&site)) return {};
  if (site.isInlineAsm()) hazards_.unknown("inline assembly");
  std::vector<Value> arguments;
  for (const llvm::Use& use : site.args()) {
    arguments.push_back(value_of(frame, use));
    // A vector's unused half may be unset, as after _mm256_castsi128_si256.
    if (use->getType()->isIntOrPtrTy() &&
        site.paramHasAttr(use.getOperandNo(), llvm::Attribute::NoUndef)) {
      hazards_.undefined_if(nonzero(arguments.back()[0].unset), "an uninitialised argument");
    }
  }
  if (const llvm::Function* callee = site.getCalledFunction()) {
    return call_function(site, *callee, arguments);
  }
  return call_through(site, value_of(frame, site.getCalledOperand()), arguments);
}

/// Calls each function that `pointer` may hold, on the boards where it does.
Value Machine::call_through(const llvm::CallBase& site, const Value& pointer, Operands arguments) {
  const BitVector address = decisive(pointer);
  std::vector<std::pair<Condition, const llvm::Function*>> callees;
  Condition any = never();
  for (std::uint32_t number = 1; globals_.named(number); ++number) {
    const auto* const callee = llvm::dyn_cast<llvm::Function>(globals_.named(number));
    if (!callee || callee->getFunctionType() != site.getFunctionType()) continue;
    const Condition boards = equal(address, address_of(number).bits);
    if (!boards.is_zero()) callees.emplace_back(boards, callee);
    any = any | boards;
  }
  hazards_.undefined_if(~nonzero(address), "a call through a null pointer");
  hazards_.unknown_if(~any, "a call to what is not a function of that type");

  const Path start{hazards_.guard, std::move(memory_.locals), {}};
  std::vector<Path> ends;
  for (const auto& [boards, callee] : callees) {
    resume(start);
    if (!boards.known()) hazards_.guard.push_back(boards);
    try {
      Value result = call_function(site, *callee, arguments);
      ends.push_back({hazards_.guard, std::move(memory_.locals), {std::move(result)}});
    } catch (const DeadEnd&) {
      continue;
    }
  }
  if (ends.empty()) throw DeadEnd();
  Value result = resume(merged(std::move(ends)))[0];
  hazards_.guard = start.guard;
  return result;
}

Value Machine::call_function(const llvm::CallBase& site, const llvm::Function& callee,
                             Operands arguments) {
  if (!callee.isDeclaration()) return run(callee, arguments);
  llvm::StringRef name = callee.getName();
  std::optional<Value> result = library_call(site, callee, arguments, memory_, hazards_);
  if (!result) result = intrinsic(site, arguments, hazards_);
  if (!result && globals_.initialising) result = start_up_call(site, name, arguments, memory_);
  if (result) return *result;
  if (callee.isIntrinsic()) hazards_.unknown("the intrinsic " + name);
  hazards_.unknown("a call to " + llvm::demangle(name.str()) + ", which has no source,");
}

/// A large struct is passed as an address, and the callee gets its own copy.
Value Machine::argument_for(Frame& frame, const llvm::Argument& parameter, const Value& given) {
  if (!parameter.hasByValAttr()) return given;
  const BitVector size(64, globals_.layout().getTypeAllocSize(parameter.getParamByValType()));
  frame.variables.push_back(
      memory_.allocate(size, parameter.getParamAlign().valueOrOne().value(), false));
  const Scalar copy = address_of(frame.variables.back());
  memory_.copy(copy, given[0], size);
  return {copy};
}

}  // namespace flipcheck::prove
