#include "witnesses.hpp"

#include <algorithm>

namespace flipcheck::prove {

void Witnesses::note(const llvm::Value& comparison, const Guard& guard, const Condition& outcome) {
  if (outcome.known()) return;
  for (const unsigned holds : {1, 0}) {
    if (tries_[{&comparison, holds}] >= kMostTries) continue;
    Condition& boards = noted_.insert({{&comparison, holds}, never()}).first->second;
    boards = boards | (all_of(guard) & (holds ? outcome : ~outcome));
  }
}

std::vector<Example> Witnesses::find(const Board& board, const Condition& possible) {
  std::vector<Example> found;
  for (const auto& [outcome, boards] : noted_.takeVector()) {
    const Clock::time_point start = Clock::now();
    const Solver solver(possible, start + std::min<Clock::duration>(kTimeForEach, time_left_));
    ++tries_[outcome];
    try {
      if (const auto example = solver.example_of(boards)) {
        found.push_back({value_in(*example, board.mover), value_in(*example, board.opponent)});
        tries_[outcome] = kMostTries;
      }
    } catch (const OutOfTime&) {
      tries_[outcome] = kMostTries;
    }
    time_left_ -= Clock::now() - start;
  }
  return found;
}

}  // namespace flipcheck::prove
