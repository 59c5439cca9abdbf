// The failure that an earlier run saved, which may be another problem's.
#pragma once

#include <string>

#include "harness/problem/problem.hpp"

namespace flipcheck {

/// Whether an input that is saved in `folder` is known to be valid for this problem.
bool is_known_valid(const ExternalProblem& problem, const std::string& input,
                    const fs::path& folder);

/// Records in `folder` which generator and reference the saved failure came from.
void mark_failure(const ExternalProblem& problem, const Case& saved, const fs::path& folder);

}  // namespace flipcheck
