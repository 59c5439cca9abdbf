// What `stress` prints and saves.
#pragma once

#include <string>

#include "harness/cli/command.hpp"
#include "harness/report/output_folder.hpp"
#include "harness/stress/stress.hpp"

namespace flipcheck::cli {

struct StressOutput {
  OutputFolder saved;
  std::string junit;
  bool json = false;
  /// The rerun command's words, before and after "--input FILE".
  Words rerun_start{};
  Words rerun_end{};
};

/// Refuses, before any work, a report that would replace an input or one of our other files.
void require_room(const StressOutput& output);

/// Saves a failure at once, as the run may not get to its report. Returns the path of its input.
fs::path save_unshrunk(const Failure& failure, const StressOutput& output);

ExitCode publish(const StressReport& report, const StressOutput& output);

}  // namespace flipcheck::cli
