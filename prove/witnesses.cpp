#include "witnesses.hpp"

#include <algorithm>
#include <ctime>

namespace flipcheck::prove {
namespace {

/// The solver may also give up for a reason other than time, and so the waits must end.
constexpr std::chrono::minutes kMostWait{2};

Clock::duration cpu_time_of_thread() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace

void Witnesses::note(const llvm::Value& comparison, const Guard& guard, const Condition& outcome) {
  if (outcome.known()) return;
  for (const unsigned holds : {1, 0}) {
    if (tries_[{&comparison, holds}] >= kMostTries) continue;
    Condition& boards = noted_.insert({{&comparison, holds}, never()}).first->second;
    boards = boards | (all_of(guard) & (holds ? outcome : ~outcome));
  }
}

/// The solver counts wall time. So on a busy machine it is asked again with more, until it has had
/// its CPU time.
std::optional<z3::model> Witnesses::example_in_time(const Condition& boards,
                                                    const Condition& possible) {
  const Clock::duration allowed = std::min<Clock::duration>(kTimeForEach, time_left_);
  for (Clock::duration wait = allowed;; wait *= 2) {
    const Clock::duration start = cpu_time_of_thread();
    try {
      auto example = Solver(possible, Clock::now() + wait).example_of(boards);
      time_left_ -= cpu_time_of_thread() - start;
      return example;
    } catch (const OutOfTime&) {
      const Clock::duration used = cpu_time_of_thread() - start;
      if (used < allowed * 3 / 4 && wait < kMostWait) continue;
      time_left_ -= used;
      throw;
    }
  }
}

std::vector<Example> Witnesses::find(const Board& board, const Condition& possible) {
  std::vector<Example> found;
  for (const auto& [outcome, boards] : noted_.takeVector()) {
    ++tries_[outcome];
    try {
      if (const auto example = example_in_time(boards, possible)) {
        found.push_back({value_in(*example, board.mover), value_in(*example, board.opponent)});
        tries_[outcome] = kMostTries;
      }
    } catch (const OutOfTime&) {
      tries_[outcome] = kMostTries;
    }
  }
  return found;
}

}  // namespace flipcheck::prove
