// A stress run on a built-in problem.
#pragma once

#include <string>

#include "harness/builtin/problem.hpp"
#include "harness/report/output_folder.hpp"
#include "harness/stress/given_limits.hpp"
#include "harness/stress/stress.hpp"

namespace flipcheck {

/// `input` names the one case to judge, if it is not empty. An earlier run may have saved a failure
/// in `saved`. Throws Error if there is no verdict.
StressReport stress_builtin(const Problem& problem, const GivenLimits& limits,
                            const std::string& input, const OutputFolder& saved,
                            StressOptions options);

}  // namespace flipcheck
