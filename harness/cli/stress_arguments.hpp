// What `stress` is told, whether its problem is built in or the user's own.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "harness/cli/stress_output.hpp"
#include "harness/problem/folders/folders.hpp"

namespace flipcheck::cli {

struct StressArguments : SearchOptions {
  /// Without --jobs, the number depends on the problem: see jobs_within().
  StressArguments() { jobs = 0; }

  /// An id, a folder, or empty for the files beside the source.
  std::string problem;
  std::string source;
  Words command;
  std::string flags;
  std::string input;
  std::string junit;
  int subtask = 0;
  bool no_sanitize = false;
  std::optional<double> time_limit;
  std::optional<int> memory_limit;
  std::optional<int> output_limit;
  GivenFiles given;

  [[nodiscard]] Limits overriding(const Limits& limits) const {
    return {time_limit.value_or(limits.seconds), memory_limit.value_or(limits.memory_mib),
            output_limit.value_or(limits.output_mib)};
  }

  /// By default, no more than the machine could hold if each used all the memory that it may.
  [[nodiscard]] int jobs_within(const Limits& limits) const {
    const double room = available_memory() / static_cast<double>(limits.memory_mib * kMebibyte);
    return jobs != 0 ? jobs : static_cast<int>(std::clamp<double>(room, 1, core_count()));
  }
};

ExitCode stress_external(const StressArguments& arguments, StressOptions options,
                         const StressOutput& output);

}  // namespace flipcheck::cli
