// Checks an engine author's flip kernel against the reference, and times it beside ours.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/kernel/user_kernel.hpp"
#include "harness/engine/explanation.hpp"

namespace flipcheck {

struct KernelFailure {
  Query query;
  bool flips = false;  // Otherwise it is the moves that fail.
  Bitboard expected = 0;
  /// Nothing if the call did not return.
  std::optional<Bitboard> got{};
  /// "gives a wrong answer", "hangs", "is killed by ...".
  std::string how{};
  std::string errors{};

  /// The call, as C.
  [[nodiscard]] std::string call() const;
  [[nodiscard]] std::vector<Diagram> boards() const;
};

struct Timing {
  std::string function;
  double theirs;  // Nanoseconds a call.
  double ours;
};

struct KernelReport {
  std::vector<std::string> functions;
  std::vector<std::string> stages;
  std::uint64_t boards = 0;
  std::optional<std::string> fault;
  std::optional<KernelFailure> failure;
  std::vector<Timing> timings;
};

/// Throws Error if the kernel defines neither function.
KernelReport check_kernel(const UserKernel& kernel, std::uint64_t seed, int jobs);

}  // namespace flipcheck
