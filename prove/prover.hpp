// Compares a kernel with the rules, one square at a time. Each thread needs its own.
#pragma once

#include <string>
#include <vector>

#include "globals.hpp"
#include "program.hpp"
#include "solver.hpp"
#include "verdict.hpp"
#include "witnesses.hpp"

namespace flipcheck::prove {

class Prover {
 public:
  Prover(const std::vector<Bitcode>& units, Function function, const Settings& settings,
         Clock::time_point deadline)
      : program_(units),
        globals_(program_.module()),
        function_(function),
        entry_(*program_.module().getFunction(symbol_of(function))),
        settings_(settings),
        deadline_(deadline) {}

  /// Covers every board on which `square` is empty, or for moves every board.
  Verdict check(int square);

 private:
  /// Runs as much of start-up as the function depends on. Returns why that failed, or nothing.
  std::string start_up();
  Verdict compare_with_rules(int square, Hazards& hazards);

  Program program_;
  Globals globals_;
  Function function_;
  const llvm::Function& entry_;
  Settings settings_;
  Clock::time_point deadline_;
  std::string start_up_failure_;
  Witnesses witnesses_;
};

}  // namespace flipcheck::prove
