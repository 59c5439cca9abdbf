// Checks an engine author's kernel against the reference, and times it beside ours.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/kernel/games.hpp"
#include "harness/builtin/kernel/user_kernel.hpp"

namespace flipcheck::kernel {

struct KernelRequest {
  KernelFiles files{};
  Words games{};
  std::uint64_t seed = 0;
  int jobs = 1;
  double timeout = 10;
  bool prove = false;
};

struct KernelReport {
  std::vector<Function> functions;
  /// The functions that fail with a gap in the centre, and so were checked only with it filled.
  std::vector<Function> assuming_centre;
  /// The phrases of the report, such as "200,000 random boards".
  std::vector<std::string> checked_on;
  std::vector<LeftOut> left_out;
  std::uint64_t skipped_games = 0;
  std::uint64_t boards = 0;
  std::optional<std::string> fault;
  /// It is set if the fault is in a call to one of the kernel's functions. See UserKernel.
  std::optional<Failure> failure;
  /// Another convention by which the failing function is right.
  std::optional<std::string> cause;
  /// What the kernel printed, if it did not return.
  std::string errors;
  std::vector<Timing> timings;
  std::vector<Function> proved;
  /// Whether the proof is only of boards with the centre filled.
  bool proof_assumes_centre = false;
};

/// Throws Error if the kernel cannot be checked, or if a proof is asked for and is not decided.
KernelReport check_kernel(const KernelRequest& request);

}  // namespace flipcheck::kernel
