#include "start_up.hpp"

#include <dlfcn.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

#include <algorithm>

namespace flipcheck::prove {
namespace {

using Named = llvm::DenseSet<const llvm::Value*>;

/// Adds all the functions, variables and assembly that `start` names, and that those name in turn.
void add_named(const llvm::Value& start, Named& named) {
  std::vector<const llvm::Value*> waiting;
  const auto add_operands = [&](const llvm::User& user) {
    for (const llvm::Value* operand : user.operand_values()) {
      if (llvm::isa<llvm::Constant, llvm::InlineAsm>(operand)) waiting.push_back(operand);
    }
  };
  for (waiting.push_back(&start); !waiting.empty();) {
    const llvm::Value* const value = waiting.back();
    waiting.pop_back();
    if (!named.insert(value).second) continue;
    if (const auto* user = llvm::dyn_cast<llvm::User>(value)) add_operands(*user);
    if (const auto* function = llvm::dyn_cast<llvm::Function>(value)) {
      for (const llvm::Instruction& each : llvm::instructions(*function)) add_operands(each);
    }
  }
}

bool is_own_variable(const llvm::Value* value) {
  const auto* const variable = llvm::dyn_cast<llvm::GlobalVariable>(value);
  return variable && variable->hasInitializer() && !variable->isConstant();
}

/// Assembly, or a function whose source was not given, may write a variable that it names out of
/// our sight. The C and C++ libraries name none of the user's, though they can change the rounding.
bool may_change_anything(const llvm::Value* value) {
  if (llvm::isa<llvm::InlineAsm, llvm::GlobalIFunc>(value)) return true;
  const auto* const function = llvm::dyn_cast<llvm::Function>(value);
  if (!function || !function->isDeclaration()) return false;
  const std::string name = function->getName().str();
  if (name.starts_with("feset") || name.ends_with("ldmxcsr")) return true;
  const bool is_reserved = function->isIntrinsic() || name.starts_with("__") || name == "atexit";
  return !is_reserved && !dlsym(RTLD_DEFAULT, name.c_str());  // This program links those libraries.
}

/// An `invoke` is no step, since its caller may catch what it throws.
bool is_step(const llvm::Instruction& instruction) {
  const auto* const call = llvm::dyn_cast<llvm::CallInst>(&instruction);
  return call && call->getCalledFunction() && call->use_empty() && !call->doesNotReturn() &&
         llvm::all_of(call->args(), [](const llvm::Use& argument) {
           return llvm::isa<llvm::Constant>(argument) || argument->getType()->isIntegerTy();
         });
}

/// Starts from what the kernel names, and takes in steps until no other shares a variable with it.
class StartUpSlice {
 public:
  StartUpSlice(const llvm::Function& kernel,
               const std::vector<const llvm::Function*>& initialisers) {
    add_named(kernel, needed_);
    for (const llvm::Function* initialiser : initialisers) add_spare(*initialiser);
    for (;;) {
      const auto step = llvm::find_if(spare_, [&](const Step& each) { return is_needed(each); });
      if (step == spare_.end()) break;
      const llvm::Value& code = *step->code;
      spare_.erase(step);
      take_in(code);
    }
  }

  StartUpSteps spare_steps() const {
    StartUpSteps steps;
    for (const Step& step : spare_) {
      // A function that is also called other than as a step must run whole.
      const auto* const call = llvm::dyn_cast<llvm::CallInst>(step.code);
      if (!call || !needed_.contains(call->getFunction())) steps.insert(step.code);
    }
    return steps;
  }

 private:
  struct Step {
    const llvm::Value* code;
    std::vector<const llvm::Value*> variables{};
    bool changes_anything = false;
  };

  void add_spare(const llvm::Value& code) {
    Named named;
    add_named(code, named);
    Step step{.code = &code, .changes_anything = llvm::any_of(named, may_change_anything)};
    llvm::copy_if(named, std::back_inserter(step.variables), is_own_variable);
    spare_.push_back(std::move(step));
  }

  bool is_needed(const Step& step) const {
    return step.changes_anything ||
           llvm::any_of(step.variables, [&](auto variable) { return needed_.contains(variable); });
  }

  /// The step's own code is needed, but the steps within it are judged one by one.
  void take_in(const llvm::Value& code) {
    const auto* function = llvm::dyn_cast<llvm::Function>(&code);
    if (const auto* call = llvm::dyn_cast<llvm::CallInst>(&code)) {
      for (const llvm::Use& argument : call->args()) {
        if (llvm::isa<llvm::Constant>(argument)) add_named(*argument, needed_);
      }
      function = call->getCalledFunction();
    }
    if (!opened_.insert(function).second) return;
    for (const llvm::Instruction& instruction : llvm::instructions(*function)) {
      if (is_step(instruction)) {
        add_spare(instruction);
      } else {
        add_named(instruction, needed_);
      }
    }
  }

  Named needed_;
  Named opened_;
  std::vector<Step> spare_;
};

}  // namespace

StartUpSteps steps_not_needed_by(const llvm::Function& kernel,
                                 const std::vector<const llvm::Function*>& initialisers) {
  return StartUpSlice(kernel, initialisers).spare_steps();
}

}  // namespace flipcheck::prove
