// What a report says beyond its verdict. Nothing here changes that.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/stress/program_judge.hpp"
#include "harness/stress/solution.hpp"
#include "harness/stress/stress.hpp"

namespace flipcheck {

// diagnosis.cpp

/// Another variant of the program under test; nothing if it has none, or that does not build.
using BuildVariant = std::function<std::optional<Program>(Variant)>;

/// Explains the failure in `report`. `plain` judges the program as a judge would build it.
void diagnose(const Task& task, const StressOptions& options, const ProgramJudge& plain,
              const BuildVariant& build, StressReport& report);

// growth.cpp

/// Times the program on Task::scaled, and adds the figures and the growth that they suggest.
void add_growth(const Task& task, const ProgramJudge& judge, const Failure& timeout,
                Explanation& explanation);

/// "quadratic, about size^2.0", from the largest sizes that took long enough to measure.
std::optional<std::string> growth_suggested_by(const std::vector<Growth>& growth);

// remedies.cpp

/// Returns the cause with its remedy, as a clause for Explanation::causes.
std::optional<std::string> remedy_for(const ProgramJudge& plain, const BuildVariant& build,
                                      const Failure& failure);

// unreached.cpp

/// Runs the report's cases again on a build that counts lines. It sets `report.unreached` only if
/// gcov could count them, and never changes the verdict.
void add_unreached_lines(const Task& task, const StressOptions& options, Solution& solution,
                         StressReport& report);

// caveats.cpp

/// Where a verdict rests on less than it seems to, a note says so.
void add_caveats(const Task& task, const StressOptions& options, StressReport& report);

}  // namespace flipcheck
