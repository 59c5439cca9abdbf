// Solves a rectangle of Yin-Yang, and has the reference check the result where it can.
#pragma once

#include <cstdint>
#include <optional>

#include "harness/builtin/verify/checks.hpp"

namespace flipcheck {

struct CheckedAnalysis {
  impl::Analysis analysis;
  /// Whether the board was small enough for the reference to solve it too.
  bool checked = false;
  Fault fault{};
};

/// With a `shuffle` seed, the solver takes the squares in that seed's order and uses no symmetry,
/// so that the run confirms another independently. Throws Error if there is too little memory.
CheckedAnalysis analyse_and_check(const reference::Grid& grid, std::optional<std::uint64_t> shuffle,
                                  int jobs);

}  // namespace flipcheck
