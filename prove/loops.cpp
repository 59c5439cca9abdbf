// Loops are unrolled until no board is left in them.
#include <llvm/IR/IntrinsicInst.h>

#include "machine.hpp"

namespace flipcheck::prove {
namespace {

constexpr int kMostUndecidedRounds = 256;
constexpr int kMostRounds = 1 << 16;

/// Whether the code looks for the lowest bit of `set`: by `set & (set - 1)`, `set & -set` or a
/// count of zeros, here or in a function that it calls. A wrong guess costs only time.
bool seeks_lowest_bit(const llvm::Value& set, Program& program, int calls_to_follow) {
  return llvm::any_of(set.uses(), [&](const llvm::Use& use) {
    const auto* const user = llvm::cast<llvm::Instruction>(use.getUser());
    if (const auto* site = llvm::dyn_cast<llvm::CallBase>(user)) {
      const llvm::Function* const callee = site->getCalledFunction();
      if (site->getIntrinsicID() == llvm::Intrinsic::cttz) return true;
      if (!callee || callee->isDeclaration() || calls_to_follow == 0 ||
          use.getOperandNo() >= callee->arg_size()) {
        return false;
      }
      program.outline(*callee);
      return seeks_lowest_bit(*callee->getArg(use.getOperandNo()), program, calls_to_follow - 1);
    }
    return user->getOpcode() == Opcode::And &&
           llvm::any_of(user->operand_values(), [&](const llvm::Value* operand) {
             const auto* const step = llvm::dyn_cast<llvm::BinaryOperator>(operand);
             return step &&
                    (step->getOpcode() == Opcode::Add || step->getOpcode() == Opcode::Sub) &&
                    llvm::is_contained(step->operand_values(), &set) &&
                    (llvm::isa<llvm::Constant>(step->getOperand(0)) ||
                     llvm::isa<llvm::Constant>(step->getOperand(1)));
           });
  });
}

BitVector with_low_bits(const BitVector& word, const llvm::APInt& low) {
  const unsigned count = low.getBitWidth();
  return count == word.width() ? BitVector(low)
                               : joined(word.slice(count, word.width() - count), BitVector(low));
}

}  // namespace

void Machine::run_loop(Frame& frame, const llvm::Loop& loop) {
  const llvm::BasicBlock* const header = loop.getHeader();
  for (const llvm::BasicBlock* block : loop.blocks()) frame.undecided.erase(block);
  std::size_t index = 0;
  for (const llvm::PHINode& phi : header->phis()) {
    const bool varies =
        phi.getType()->isIntegerTy() && !frame.waiting[header][0].values[index][0].bits.known();
    if (varies && seeks_lowest_bit(phi, program_, 3)) {
      run_bit_by_bit(frame, loop, index);
      break;
    }
    ++index;
  }
  for (int round = 0; frame.waiting.contains(header); ++round) {
    solver_.check_time();
    if (round == kMostRounds && !globals_.initialising) {
      resume(frame.take(header));
      return hazards_.abandon("a loop that does not end within 65536 rounds");
    }
    run_blocks(frame, &loop);
  }
}

// In the fifth round of a loop over a set's bits, the bit could be anywhere, and the solver is
// lost. So round n is run for the boards whose lowest bit is n, while the others wait. Each board
// still takes its own rounds in order, whatever the loop does; any that are left follow as usual.
void Machine::run_bit_by_bit(Frame& frame, const llvm::Loop& loop, std::size_t phi) {
  const llvm::BasicBlock* const header = loop.getHeader();
  const unsigned width = frame.waiting[header][0].values[phi][0].width();
  for (unsigned n = 0; n < width && frame.waiting.contains(header); ++n) {
    solver_.check_time();
    Path now = frame.take(header);
    const BitVector set = now.values[phi][0].bits;
    if (n > 0 && !set.slice(0, n).is_zero()) {
      frame.waiting[header].push_back(std::move(now));
      return;  // The loop is of another kind.
    }
    Path later = now;
    const Condition due = set.bit(n);
    now.guard.push_back(due);
    now.values[phi][0].bits = with_low_bits(set, llvm::APInt::getOneBitSet(n + 1, n));
    later.guard.push_back(~due);
    later.values[phi][0].bits = with_low_bits(set, llvm::APInt(n + 1, 0));
    if (!due.is_zero()) {
      frame.waiting[header].push_back(std::move(now));
      run_blocks(frame, &loop);
    }
    if (!due.is_all_ones()) frame.waiting[header].push_back(std::move(later));
  }
}

/// The condition for staying in a loop, or `never` once it is proved that no board stays.
Condition Machine::bounded(Frame& frame, const llvm::BasicBlock& from, const Condition& stays) {
  const int rounds = frame.undecided[&from]++;
  if (rounds == 0 || rounds % kRoundsPerQuestion != 0) return stays;
  if (!solver_.example_of(all_of(hazards_.guard) & stays)) return never();
  if (rounds < kMostUndecidedRounds) return stays;
  hazards_.unknown_if(stays, "a loop that does not end within 256 rounds");
  return never();
}

}  // namespace flipcheck::prove
