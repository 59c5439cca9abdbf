// Boards that take each comparison of a kernel both ways.
//
// The proof is of clang's IR, and another compiler may build something else from the same source,
// as where the order of evaluation is open. Where that matters only on rare boards, a comparison
// such as `mover == kBookPosition` is what picks them out. So `flipcheck kernel` runs its own build
// on these boards before it accepts a proof.
#pragma once

#include <llvm/ADT/MapVector.h>

#include <map>
#include <utility>
#include <vector>

#include "hazards.hpp"
#include "rules.hpp"
#include "solver.hpp"
#include "verdict.hpp"

namespace flipcheck::prove {

class Witnesses {
 public:
  /// Notes the outcome of a comparison, or of a switch's case, on the path that `guard` leads to.
  void note(const llvm::Value& comparison, const Guard& guard, const Condition& outcome);

  /// Finds a `possible` board for each outcome that was noted since the last call and has none yet.
  std::vector<Example> find(const Board& board, const Condition& possible);

 private:
  using Outcome = std::pair<const llvm::Value*, unsigned>;

  /// An outcome that is impossible on one square may be possible on the next, but each try costs.
  static constexpr int kMostTries = 2;
  static constexpr std::chrono::seconds kTimeForEach{2};

  std::optional<z3::model> example_in_time(const Condition& boards, const Condition& possible);

  llvm::MapVector<Outcome, Condition, std::map<Outcome, unsigned>> noted_;
  std::map<Outcome, int> tries_;
  /// The search is only a safeguard, so it must leave the proof most of its time.
  Clock::duration time_left_ = std::chrono::seconds(20);
};

}  // namespace flipcheck::prove
