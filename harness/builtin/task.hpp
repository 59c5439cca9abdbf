// A built-in problem, as the engine sees it.
#pragma once

#include "harness/builtin/problem.hpp"
#include "harness/stress/stress.hpp"

namespace flipcheck {

/// For another's program: dense cases, impl's answers, and a comparison byte for byte.
Task task_of(const Problem& problem, int subtask = 0);
Shrinking shrinking_of(const Problem& problem, int subtask = 0);

/// A sample, or the user's own case, with CRLF; and that case as its file had it, if that differs.
std::vector<Respelling> respellings_of(const Problem& problem, const std::optional<Case>& own_case,
                                       const std::string& as_saved);

}  // namespace flipcheck
