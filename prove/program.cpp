#include "program.hpp"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/Analysis/CFG.h>
#include <llvm/IR/DiagnosticHandler.h>
#include <llvm/IR/DiagnosticInfo.h>
#include <llvm/IR/DiagnosticPrinter.h>
#include <llvm/IR/Dominators.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/Linker/Linker.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Transforms/Utils/LoopUtils.h>
#include <llvm/Transforms/Utils/PromoteMemToReg.h>

#include <stdexcept>

namespace flipcheck::prove {
namespace {

// LLVM's own handler would exit with 1, which blames the kernel.
struct LinkerMessages : llvm::DiagnosticHandler {
  bool handleDiagnostics(const llvm::DiagnosticInfo& message) override {
    llvm::DiagnosticPrinterRawOStream printer(llvm::errs());
    message.print(printer);
    printer << "\n";
    return true;
  }
};

// LLVM would replace an uninitialised variable with whatever suits it. It cannot see through this.
llvm::Instruction* new_unset_value(llvm::Type* type, llvm::Instruction* before) {
  return new llvm::FreezeInst(llvm::UndefValue::get(type), "unset", before);
}

void move_variables_to_registers(llvm::Function& function, llvm::DominatorTree& dominators) {
  std::vector<llvm::AllocaInst*> variables;
  for (llvm::Instruction& instruction : function.getEntryBlock()) {
    auto* const variable = llvm::dyn_cast<llvm::AllocaInst>(&instruction);
    if (variable && llvm::isAllocaPromotable(variable)) variables.push_back(variable);
  }
  for (llvm::AllocaInst* variable : variables) {
    llvm::Instruction* const next = variable->getNextNode();
    llvm::Instruction* const unset = new_unset_value(variable->getAllocatedType(), next);
    for (llvm::User* user : variable->users()) {
      auto* const store = llvm::dyn_cast<llvm::StoreInst>(user);
      if (store && marks_uninitialised(*store)) store->setOperand(0, unset);
    }
    new llvm::StoreInst(unset, variable, next);  // The block owns it.
  }
  llvm::PromoteMemToReg(variables, dominators);
}

}  // namespace

Program::Program(const std::vector<Bitcode>& units) {
  context_.setDiagnosticHandler(std::make_unique<LinkerMessages>());
  for (const Bitcode& unit : units) {
    llvm::SMDiagnostic error;
    auto module = llvm::parseIR(llvm::MemoryBufferRef(unit.bytes, unit.source), error, context_);
    if (!module) throw std::runtime_error(unit.source + ": " + error.getMessage().str());
    if (!module_) {
      module_ = std::move(module);
    } else if (llvm::Linker::linkModules(*module_, std::move(module))) {
      throw std::runtime_error(unit.source + ": it does not link with the sources before it");
    }
  }
  if (module_->getDataLayout().isBigEndian() || module_->getDataLayout().getPointerSize() != 8) {
    throw std::runtime_error("only 64-bit little-endian targets can be proved");
  }
}

std::vector<const llvm::Function*> Program::initialisers() const {
  std::multimap<std::uint64_t, const llvm::Function*> by_priority;
  if (const llvm::GlobalVariable* list = module_->getNamedGlobal("llvm.global_ctors")) {
    for (const llvm::Value* item : list->getInitializer()->operand_values()) {
      const auto* const entry = llvm::cast<llvm::Constant>(item);
      by_priority.emplace(entry->getAggregateElement(0U)->getUniqueInteger().getZExtValue(),
                          llvm::cast<llvm::Function>(entry->getOperand(1)->stripPointerCasts()));
    }
  }
  std::vector<const llvm::Function*> functions;
  for (const auto& [priority, function] : by_priority) functions.push_back(function);
  const llvm::Function* const init = module_->getFunction("flipcheck_init");
  if (init && !init->isDeclaration()) functions.push_back(init);
  return functions;
}

const Outline& Program::outline(const llvm::Function& function) {
  const auto [entry, is_new] = outlines_.try_emplace(&function);
  Outline& outline = entry->second;
  if (!is_new) return outline;
  auto& own = const_cast<llvm::Function&>(function);
  llvm::DominatorTree dominators(own);
  move_variables_to_registers(own, dominators);
  outline.loops.analyze(dominators);
  // A value leaves a loop only through a phi, so boards that leave in different rounds keep theirs.
  for (llvm::Loop* loop : outline.loops) {
    llvm::formLCSSARecursively(*loop, dominators, &outline.loops, nullptr);
  }
  llvm::ReversePostOrderTraversal<const llvm::Function*> order(&function);
  outline.blocks.assign(order.begin(), order.end());
  outline.jumps_into_a_loop =
      llvm::containsIrreducibleCFG<const llvm::BasicBlock*>(order, outline.loops);
  return outline;
}

bool marks_uninitialised(const llvm::Instruction& instruction) {
  const llvm::MDNode* const notes = instruction.getMetadata(llvm::LLVMContext::MD_annotation);
  return notes && llvm::any_of(notes->operands(), [](const llvm::MDOperand& note) {
           const auto* const text = llvm::dyn_cast<llvm::MDString>(note.get());
           return text && text->getString() == "auto-init";
         });
}

}  // namespace flipcheck::prove
