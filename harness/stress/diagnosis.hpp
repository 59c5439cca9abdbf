// Turns a shrunk failure into the report's summary, explanation and notes.
#pragma once

#include "harness/stress/program_judge.hpp"
#include "harness/stress/stress.hpp"

namespace flipcheck {

/// Another variant of the program under test; nothing if it has none, or that does not build.
using BuildVariant = std::function<std::optional<Program>(Variant)>;

/// Explains the failure in `report`. `plain` judges the program as a judge would build it.
void diagnose(const Task& task, const StressOptions& options, const ProgramJudge& plain,
              const BuildVariant& build, StressReport& report);

}  // namespace flipcheck
