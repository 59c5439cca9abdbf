// Blocks run in an order that lets all the paths to a block get there first.
#include <utility>

#include "machine.hpp"

namespace flipcheck::prove {
namespace {

constexpr std::size_t kDeepestCall = 128;

bool is_dead_end(const llvm::BasicBlock& block) {
  return llvm::isa<llvm::UnreachableInst>(block.getTerminator());
}

}  // namespace

Value Machine::run(const llvm::Function& function, llvm::ArrayRef<Value> arguments) {
  solver_.check_time();
  const Guard guard = hazards_.guard;
  const std::size_t depth = hazards_.stack.size();
  if (depth == kDeepestCall) hazards_.unknown("calls nested more than 128 deep");
  const bool may_recur = depth > kRoundsPerQuestion && depth % kRoundsPerQuestion == 0;
  if (may_recur && !guard.empty() && !solver_.example_of(all_of(guard))) throw DeadEnd();

  Frame frame{program_.outline(function)};
  if (frame.outline.jumps_into_a_loop) {
    hazards_.unknown("a jump into a loop in " + function.getName());
  }
  for (const llvm::Argument& parameter : function.args()) {
    frame.registers[&parameter] = argument_for(frame, parameter, arguments[parameter.getArgNo()]);
  }
  frame.waiting[&function.getEntryBlock()].push_back({guard, std::move(memory_.locals), {}});
  hazards_.stack.push_back(nullptr);
  run_blocks(frame, nullptr);
  hazards_.stack.pop_back();

  if (!frame.waiting.contains(nullptr)) throw DeadEnd();
  Value result = resume(frame.take(nullptr))[0];
  hazards_.guard = guard;  // Each board has returned, or met a hazard.
  for (const std::uint32_t number : frame.variables) memory_.locals.erase(number);
  return result;
}

/// One round of `loop`, or the whole function if that is null.
void Machine::run_blocks(Frame& frame, const llvm::Loop* loop) {
  for (const llvm::BasicBlock* block : frame.outline.blocks) {
    if (!frame.waiting.contains(block)) continue;
    const llvm::Loop* const inner = frame.outline.loops.getLoopFor(block);
    if (inner == loop) {
      run_block(frame, *block, frame.take(block));
    } else if (inner && inner->getParentLoop() == loop && inner->getHeader() == block) {
      run_loop(frame, *inner);
    }
  }
}

void Machine::run_block(Frame& frame, const llvm::BasicBlock& block, Path path) {
  std::vector<Value> phis = resume(std::move(path));
  auto next_phi = phis.begin();
  try {
    for (const llvm::Instruction& instruction : block) {
      if (instruction.getDebugLoc() && instruction.getDebugLoc().getLine() != 0) {
        hazards_.stack.back() = &instruction;
      }
      if (instruction.isTerminator()) return leave(frame, instruction);
      Value result = llvm::isa<llvm::PHINode>(instruction) ? std::move(*next_phi++)
                                                           : execute(frame, instruction);
      frame.registers[&instruction] = std::move(result);
    }
  } catch (const DeadEnd&) {
    return;  // The paths that wait elsewhere go on.
  }
}

void Machine::leave(Frame& frame, const llvm::Instruction& terminator) {
  const llvm::BasicBlock& from = *terminator.getParent();
  if (const auto* exit = llvm::dyn_cast<llvm::ReturnInst>(&terminator)) {
    Value result = exit->getReturnValue() ? value_of(frame, exit->getReturnValue()) : Value();
    frame.waiting[nullptr].push_back({hazards_.guard, std::move(memory_.locals), {result}});
  } else if (const auto* choice = llvm::dyn_cast<llvm::SwitchInst>(&terminator)) {
    const BitVector chosen = decisive(value_of(frame, choice->getCondition()));
    for (const auto& option : choice->cases()) {
      const Condition taken = equal(chosen, BitVector(option.getCaseValue()->getValue()));
      if (witnesses) witnesses->note(*option.getCaseSuccessor(), hazards_.guard, taken);
      if (!branch(frame, from, taken, *option.getCaseSuccessor())) return;
    }
    branch(frame, from, always(), *choice->getDefaultDest());
  } else if (const auto* site = llvm::dyn_cast<llvm::InvokeInst>(&terminator)) {
    Value result = call(frame, *site);  // To throw is a hazard, so nothing is ever caught.
    frame.registers[site] = std::move(result);
    branch(frame, from, always(), *site->getNormalDest());
  } else if (llvm::isa<llvm::UnreachableInst>(terminator)) {
    hazards_.undefined("reaching code that is marked unreachable");
  } else if (!llvm::isa<llvm::BranchInst>(terminator)) {
    hazards_.unknown(llvm::Twine("the instruction ") + terminator.getOpcodeName());
  } else if (terminator.getNumSuccessors() == 1) {
    branch(frame, from, always(), *terminator.getSuccessor(0));
  } else {
    const Condition condition = decisive(value_of(frame, terminator.getOperand(0)));
    const bool swap = is_dead_end(*terminator.getSuccessor(1));
    if (branch(frame, from, swap ? ~condition : condition, *terminator.getSuccessor(swap))) {
      branch(frame, from, always(), *terminator.getSuccessor(!swap));
    }
  }
}

/// Sends the boards for which `taken` holds to a block. Returns whether any may be left.
bool Machine::branch(Frame& frame, const llvm::BasicBlock& from, Condition taken,
                     const llvm::BasicBlock& to) {
  const llvm::Loop* const loop = frame.outline.loops.getLoopFor(&from);
  if (!taken.known() && !is_dead_end(to) && loop && loop->isLoopExiting(&from)) {
    taken = loop->contains(&to) ? bounded(frame, from, taken) : ~bounded(frame, from, ~taken);
  }
  if (taken.is_zero()) return true;
  Path path = path_to(frame, from, to);
  if (taken.known()) {
    memory_.locals.clear();  // Or the path's next write would copy an object.
    frame.waiting[&to].push_back(std::move(path));
    return false;
  }
  path.guard.push_back(taken);
  if (is_dead_end(to)) {
    // A failed check ends in a hazard, so the guard of the other boards need not mention it.
    Path rest{hazards_.guard, memory_.locals, {}};
    run_block(frame, to, std::move(path));
    resume(std::move(rest));
  } else {
    frame.waiting[&to].push_back(std::move(path));
    hazards_.guard.push_back(~taken);
  }
  return true;
}

Path Machine::path_to(Frame& frame, const llvm::BasicBlock& from, const llvm::BasicBlock& to) {
  Path path{hazards_.guard, memory_.locals, {}};
  for (const llvm::PHINode& phi : to.phis()) {
    path.values.push_back(value_of(frame, phi.getIncomingValueForBlock(&from)));
  }
  return path;
}

std::vector<Value> Machine::resume(Path path) {
  hazards_.guard = std::move(path.guard);
  memory_.locals = std::move(path.locals);
  return std::move(path.values);
}

}  // namespace flipcheck::prove
