// The 4×4 solvers, which `verify` checks and `./dev bench` times.
#pragma once

#include <string>
#include <vector>

#include "harness/builtin/sut/sut.hpp"

namespace flipcheck::yinyang {

struct GridSolver {
  enum class Method { reference, search, table };

  std::string name;
  Method method;
  /// From cold: nothing is kept between calls.
  sut::MarginFunction margin;
};

/// Those that this CPU runs.
const std::vector<GridSolver>& grid_solvers();

}  // namespace flipcheck::yinyang
