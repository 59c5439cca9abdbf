// The user's sources as one module of LLVM IR, ready to be run.
#pragma once

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/IR/Module.h>

#include <future>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace flipcheck::prove {

struct Bitcode {
  std::string source;
  std::string bytes;
  /// The preprocessed source, without the system's headers.
  std::string own_code{};
  /// Why a proof of the IR would not be one of the source, or nothing. It is sought on first use.
  std::shared_future<std::string> objection{};
};

/// Compiles without optimising, which would hide undefined behaviour, and with checks for it.
/// `built_with` is the compiler and flags with which the source was tested, or nothing.
Bitcode compile(const std::string& path, const std::string& built_with, const std::string& flags);

/// A function's blocks, each before its successors except along a loop's back edge.
struct Outline {
  llvm::LoopInfo loops;
  std::vector<const llvm::BasicBlock*> blocks;
  bool jumps_into_a_loop = false;
};

/// Each thread needs its own.
class Program {
 public:
  explicit Program(const std::vector<Bitcode>& units);

  const llvm::Module& module() const { return *module_; }
  /// The static constructors in order, then flipcheck_init.
  std::vector<const llvm::Function*> initialisers() const;
  /// The first call also moves the function's variables into registers.
  const Outline& outline(const llvm::Function& function);

 private:
  llvm::LLVMContext context_;
  std::unique_ptr<llvm::Module> module_;
  std::map<const llvm::Function*, Outline> outlines_;
};

/// Whether this is the write with which clang marks a variable declared without a value.
bool marks_uninitialised(const llvm::Instruction& instruction);

}  // namespace flipcheck::prove
