// Paths that meet are merged, so the work grows with the code and not with its number of paths.
#pragma once

#include <vector>

#include "hazards.hpp"
#include "object.hpp"

namespace flipcheck::prove {

struct Path {
  Guard guard;
  Objects locals;
  /// What it brings with it: the phis of the block that it enters, or a function's result.
  std::vector<Value> values;
};

/// No board may take two of the paths, and there must be at least one.
Path merged(std::vector<Path> paths);

}  // namespace flipcheck::prove
