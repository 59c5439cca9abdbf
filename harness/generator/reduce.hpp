// Shrinking through a generator: its draws are changed, and it is run again.
#pragma once

#include "harness/engine/choices.hpp"
#include "harness/generator/probe.hpp"
#include "harness/generator/replay.hpp"

namespace flipcheck::generator {

/// Lowers each count, and deletes the items that it counted.
void delete_counted_items(Replay& replay);

/// Lowers a count of vertices that no loop goes through, and renumbers those above a gap.
void delete_unused_indices(Replay& replay);

/// Deletes turns of loops that have no count, and draws that the generator threw away.
void delete_turns(Replay& replay);

/// Brings values nearer to those that print as 0.
void lower_values(Replay& replay);

/// Takes those steps until none helps, and then looks for another failure that is smaller still.
class Reducer {
 public:
  /// It tries at most about `explorations` other cases.
  Reducer(GeneratorRunner runner, Traits traits, int explorations)
      : runner_(std::move(runner)), traits_(std::move(traits)), explorations_(explorations) {}

  void run(const Case& start, const Attempt& attempt, const Admits& admits);

 private:
  void explore(Replay& replay);
  Rerun try_fresh_case(Replay& replay);

  GeneratorRunner runner_;
  Traits traits_;
  int explorations_;
  // These outlast a slice of time, so that the next one does not repeat its work.
  Choices choices_{0};
  int explored_ = 0;
  std::set<std::uint64_t> seen_;
  std::string finished_plan_;
};

}  // namespace flipcheck::generator
