// Mistakes that the output proves: undoing them gives exactly the expected answer.
#pragma once

#include <string>
#include <vector>

#include "harness/builtin/problem.hpp"

namespace flipcheck {

std::vector<std::string> proven_causes(const Problem& problem, const std::string& input,
                                       const std::string& expected, std::string got);

}  // namespace flipcheck
