// Questions for Z3, under one time limit.
#pragma once

#include <chrono>
#include <optional>

#include "bit_vector.hpp"

namespace flipcheck::prove {

using Clock = std::chrono::steady_clock;

struct OutOfTime {};

/// Call this before any other use of Z3.
void configure_z3();

class Solver {
 public:
  /// Only boards on which `premise` holds are considered.
  Solver(Condition premise, Clock::time_point deadline)
      : premise_(std::move(premise)), deadline_(deadline) {}

  /// A board on which `condition` holds, or nothing if it is proved that there is none.
  std::optional<z3::model> example_of(const Condition& condition) const;
  void check_time() const;

 private:
  Condition premise_;
  Clock::time_point deadline_;
};

std::uint64_t value_in(const z3::model& example, const BitVector& word);

}  // namespace flipcheck::prove
