// Checks an engine author's kernel against the reference, and times it beside ours.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/kernel/user_kernel.hpp"

namespace flipcheck::kernels {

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
  /// Those that fail with a gap in the centre, and so were checked only with it filled.
  std::vector<Function> assuming_centre;
  std::vector<std::string> stages;
  std::uint64_t boards = 0;
  std::optional<std::string> fault;
  /// Where the fault is in a call to one of the kernel's functions. See UserKernel.
  std::optional<Failure> failure;
  /// What the kernel printed, if it did not return.
  std::string errors;
  std::vector<Timing> timings;
  std::vector<Function> proved;
  /// Whether the proof is only of boards with the centre filled.
  bool proof_assumes_centre = false;
};

/// Throws Error if the kernel cannot be checked, or if a proof is asked for and is not decided.
KernelReport check_kernel(const KernelRequest& request);

}  // namespace flipcheck::kernels
