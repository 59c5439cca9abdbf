#include "hazards.hpp"

#include <llvm/IR/DebugInfoMetadata.h>

namespace flipcheck::prove {

Condition all_of(llvm::ArrayRef<Condition> conditions) {
  Condition all = always();
  for (const Condition& condition : conditions) all = all & condition;
  return all;
}

void Hazards::undefined(const llvm::Twine& what) {
  undefined_if(always(), what);
  throw DeadEnd();
}

void Hazards::unknown(const llvm::Twine& what) {
  unknown_if(always(), what);
  throw DeadEnd();
}

std::string Hazards::where() const {
  std::string place;
  for (const llvm::Instruction* instruction : stack) {
    const llvm::DILocation* line = instruction ? instruction->getDebugLoc().get() : nullptr;
    if (!line || line->getLine() == 0) continue;
    // The user's line says more than the line of a system header that it calls.
    if (!place.empty() && line->getFilename().find("/usr/") == 0) continue;
    place = " at " + line->getFilename().str() + ":" + std::to_string(line->getLine());
  }
  return place;
}

void Hazards::add(Hazard::Kind kind, const Condition& condition, const llvm::Twine& what) {
  if (condition.is_zero()) return;
  met_.push_back({kind, all_of(guard) & condition, what.str() + where()});
  if (condition.known()) throw DeadEnd();
}

}  // namespace flipcheck::prove
