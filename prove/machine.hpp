// Runs LLVM IR on every board at once.
#pragma once

#include <llvm/IR/Instructions.h>

#include <map>
#include <vector>

#include "memory.hpp"
#include "paths.hpp"
#include "program.hpp"
#include "solver.hpp"
#include "start_up.hpp"
#include "witnesses.hpp"

namespace flipcheck::prove {

class Machine {
 public:
  Machine(Program& program, Globals& globals, Hazards& hazards, const Solver& solver)
      : program_(program),
        globals_(globals),
        hazards_(hazards),
        solver_(solver),
        memory_(globals, hazards) {}

  /// If they are set, the machine leaves out these calls, and notes each comparison.
  const StartUpSteps* skipped = nullptr;
  Witnesses* witnesses = nullptr;

  /// Throws DeadEnd if no board gets to the end.
  Value run(const llvm::Function& function, llvm::ArrayRef<Value> arguments);

 private:
  // The solver is slow to ask, and a round too many does no harm. A ray ends within eight.
  static constexpr int kRoundsPerQuestion = 8;

  struct Frame {
    const Outline& outline;
    llvm::DenseMap<const llvm::Value*, Value> registers{};
    /// The paths that have got to each block. Those that have returned are under null.
    std::map<const llvm::BasicBlock*, std::vector<Path>> waiting{};
    /// How often each of a loop's exits has depended on the board since the loop was entered.
    llvm::DenseMap<const llvm::BasicBlock*, int> undecided{};
    std::vector<std::uint32_t> variables{};

    Path take(const llvm::BasicBlock* block) {
      return merged(std::move(waiting.extract(block).mapped()));
    }
  };

  // control.cpp
  void run_blocks(Frame& frame, const llvm::Loop* loop);
  void run_block(Frame& frame, const llvm::BasicBlock& block, Path path);
  void leave(Frame& frame, const llvm::Instruction& terminator);
  bool branch(Frame& frame, const llvm::BasicBlock& from, Condition taken,
              const llvm::BasicBlock& to);
  Path path_to(Frame& frame, const llvm::BasicBlock& from, const llvm::BasicBlock& to);
  std::vector<Value> resume(Path path);

  // loops.cpp
  void run_loop(Frame& frame, const llvm::Loop& loop);
  void run_bit_by_bit(Frame& frame, const llvm::Loop& loop, std::size_t phi);
  Condition bounded(Frame& frame, const llvm::BasicBlock& from, const Condition& stays);

  // instructions.cpp
  Value value_of(Frame& frame, const llvm::Value* value);
  Value execute(Frame& frame, const llvm::Instruction& instruction);
  BitVector decisive(const Value& value);

  // calls.cpp
  Value call(Frame& frame, const llvm::CallBase& site);
  Value call_through(const llvm::CallBase& site, const Value& pointer,
                     llvm::ArrayRef<Value> arguments);
  Value call_function(const llvm::CallBase& site, const llvm::Function& callee,
                      llvm::ArrayRef<Value> arguments);
  Value argument_for(Frame& frame, const llvm::Argument& parameter, const Value& given);

  Program& program_;
  Globals& globals_;
  Hazards& hazards_;
  const Solver& solver_;
  Memory memory_;
};

}  // namespace flipcheck::prove
