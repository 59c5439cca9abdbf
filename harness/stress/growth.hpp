// How a slow program's time grows with the size of its input.
#pragma once

#include "harness/stress/program_judge.hpp"
#include "harness/stress/task.hpp"

namespace flipcheck {

/// Times the program on Task::scaled, and adds the figures and the growth that they suggest.
void add_growth(const Task& task, const ProgramJudge& judge, const Failure& timeout,
                Explanation& explanation);

/// "quadratic, about size^2.0", from the largest sizes that took long enough to measure.
std::optional<std::string> growth_suggested_by(const std::vector<Growth>& growth);

}  // namespace flipcheck
