// The boards on which a run does something undefined, or something that cannot be translated.
// Values need be exact only on boards that have met no hazard: a proof shows that none does.
#pragma once

#include <llvm/ADT/Twine.h>

#include <string>
#include <vector>

#include "bit_vector.hpp"

namespace flipcheck::prove {

/// The branches taken to get somewhere. They all hold on the boards that get there.
using Guard = std::vector<Condition>;

Condition all_of(llvm::ArrayRef<Condition> conditions);

struct Hazard {
  enum class Kind { undefined, unknown };
  Kind kind;
  Condition boards;
  std::string what_and_where;
};

/// Thrown when no board can go further on the path that is being followed.
struct DeadEnd {};

class Hazards {
 public:
  Guard guard;
  /// The instruction that each active function has reached.
  std::vector<const llvm::Instruction*> stack;

  void undefined_if(const Condition& condition, const llvm::Twine& what) {
    add(Hazard::Kind::undefined, condition, what);
  }
  void unknown_if(const Condition& condition, const llvm::Twine& what) {
    add(Hazard::Kind::unknown, condition, what);
  }
  [[noreturn]] void undefined(const llvm::Twine& what);
  [[noreturn]] void unknown(const llvm::Twine& what);
  /// As `unknown`, for a caller that drops the path itself.
  void abandon(const llvm::Twine& what) {
    met_.push_back({Hazard::Kind::unknown, all_of(guard), what.str() + where()});
  }

  /// In the order in which a board meets them.
  const std::vector<Hazard>& met() const { return met_; }
  /// " at FILE:LINE", or nothing.
  std::string where() const;

 private:
  void add(Hazard::Kind kind, const Condition& condition, const llvm::Twine& what);

  std::vector<Hazard> met_;
};

}  // namespace flipcheck::prove
