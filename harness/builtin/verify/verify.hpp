// Checks a problem's solvers against the reference on many cases.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "harness/builtin/verify/difference.hpp"
#include "harness/engine/search.hpp"

namespace flipcheck {

struct Verification {
  std::uint64_t cases = 0;
  double seconds = 0;
  std::optional<Failure> difference;
};

/// Runs `stored`, then as many generated cases as the budget allows. Of those, one in four is
/// restyled as people save files, and one in eight is damaged as well.
Verification verify(const Problem& problem, const std::vector<Case>& stored, std::uint64_t seed,
                    Budget generated, int jobs);

}  // namespace flipcheck
