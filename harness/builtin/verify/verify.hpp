// Checks the built-in problems' solvers against the reference on many cases.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/verify/sweeps.hpp"
#include "harness/engine/search.hpp"

namespace flipcheck {

struct VerifyRequest {
  /// Every problem is checked if this is empty.
  std::string problem{};
  /// Inputs to check in place of the corpus and the generated cases.
  std::vector<std::string> files{};
  std::uint64_t seed = 0;
  /// The number of generated cases for each problem, or else the time for all of them together.
  std::optional<std::uint64_t> cases{};
  std::optional<double> seconds{};
  int jobs = 1;
  bool exhaustive = false;
};

struct Verification {
  std::uint64_t cases = 0;
  double seconds = 0;
  std::optional<Failure> difference;
};

/// Runs `stored`, and then as many generated cases as the budget allows. One of those in four is
/// restyled as people save files, and one in eight is damaged as well.
Verification verify_problem(const Problem& problem, const std::vector<Case>& stored,
                            std::uint64_t seed, Budget generated, int jobs);

/// It is told of each result as soon as it is known. A sweep's difference is an input for the
/// problem.
struct VerifyListener {
  std::function<void(const Problem&, const Verification&)> on_problem;
  std::function<void(const Problem&, const Sweep&, double seconds)> on_sweep;
};

/// Verifies each problem, and then runs the sweeps if they are asked for. Returns whether every
/// solver agreed with the reference.
bool verify(const VerifyRequest& request, const VerifyListener& listener);

}  // namespace flipcheck
