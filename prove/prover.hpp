// Compares a kernel with the rules, one square at a time. Each thread needs its own.
#pragma once

#include <string>
#include <vector>

#include "globals.hpp"
#include "program.hpp"
#include "solver.hpp"
#include "verdict.hpp"

namespace flipcheck::prove {

class Prover {
 public:
  Prover(const std::vector<Bitcode>& units, bool centre_filled, Clock::time_point deadline)
      : program_(units),
        globals_(program_.module()),
        centre_filled_(centre_filled),
        deadline_(deadline) {}

  /// Covers every board on which `square` is empty, or for moves every board.
  Verdict check(Function function, int square);

 private:
  /// Returns why it failed, or nothing.
  std::string start_up();
  Verdict compare_with_rules(Function function, int square, Hazards& hazards);

  Program program_;
  Globals globals_;
  bool centre_filled_;
  Clock::time_point deadline_;
  std::string start_up_failure_;
};

}  // namespace flipcheck::prove
