// What `stress` is told, whether its problem is built in or the user's own.
#pragma once

#include <optional>
#include <string>

#include "harness/cli/stress_output.hpp"
#include "harness/external/folders/folders.hpp"

namespace flipcheck::cli {

struct StressArguments : SearchOptions {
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
};

ExitCode stress_external(const StressArguments& arguments, StressOptions options,
                         const StressOutput& output);

}  // namespace flipcheck::cli
