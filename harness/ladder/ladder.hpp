// The Yin-Yang ladder: named 4×4 solvers that `verify` checks and `./dev bench` times.
// A rung is a file here that defines rung_<name>(), and a flipcheck_rung line in CMakeLists.txt.
#pragma once

#include <string>
#include <vector>

#include "harness/subject/subject.hpp"

namespace flipcheck {

struct Rung {
  std::string name;
  /// From cold: nothing is kept between calls. Null if this CPU cannot run it.
  subject::MarginFunction margin;
  /// Whether `verify` already runs it, as the reference or as a kernel.
  bool checked_as_side = false;
  /// A search is checked on cases, and left out of the sweep over all sets of empty squares.
  bool searches = false;
};

/// The rungs that this CPU runs.
const std::vector<Rung>& ladder();

}  // namespace flipcheck
