// The limits that the command line sets, and the number of jobs that follows from them.
#pragma once

#include <algorithm>
#include <optional>

#include "harness/base/machine.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

struct GivenLimits {
  std::optional<double> seconds{};
  std::optional<int> memory_mib{};
  std::optional<int> output_mib{};

  [[nodiscard]] Limits over(const Limits& limits) const {
    return {seconds.value_or(limits.seconds), memory_mib.value_or(limits.memory_mib),
            output_mib.value_or(limits.output_mib)};
  }
};

/// `asked`, or for 0 as many as the machine could hold if each used all the memory that it may.
inline int jobs_within(const Limits& limits, int asked) {
  const double room = available_memory() / static_cast<double>(limits.memory_mib * kMebibyte);
  return asked != 0 ? asked : static_cast<int>(std::clamp<double>(room, 1, core_count()));
}

}  // namespace flipcheck
