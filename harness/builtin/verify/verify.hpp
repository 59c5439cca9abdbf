// Checks the built-in problems' solvers against the reference on many cases.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/verify/sweeps.hpp"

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

/// Is told of each result as soon as it is known. A sweep's difference is an input for the problem.
struct VerifyListener {
  std::function<void(const Problem&, const Verification&)> on_problem;
  std::function<void(const Problem&, const Sweep&, double seconds)> on_sweep;
};

/// Runs each problem's stored and generated cases, and then the sweeps if they are asked for. One
/// generated case in four is restyled as people save files, and one in eight is damaged as well.
/// Returns whether every solver agreed with the reference.
bool verify(const VerifyRequest& request, const VerifyListener& listener);

}  // namespace flipcheck
