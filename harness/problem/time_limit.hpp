// The time limit of an ICPC package that stores none.
#pragma once

#include "harness/problem/problem_files.hpp"

namespace flipcheck {

/// Times the accepted submissions that run here, sets the limit from the slowest, and notes how.
void measure_time_limit(ProblemFiles& files, int jobs);

}  // namespace flipcheck
