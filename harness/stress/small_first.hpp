// A program that fails only slowly, or on a large case, may also fail on a small one, which is the
// more useful thing to know. This looks for that, and keeps away from the cases that are slow.
#pragma once

#include "harness/engine/search.hpp"
#include "harness/stress/confirming_judge.hpp"

namespace flipcheck {

/// Returns a failure that is no timeout. `evidence` counts this search alone.
std::optional<Failure> search_quick_cases(const Cases& cases, ConfirmingJudge& judge,
                                          const Failure& large, const Plan& plan,
                                          Evidence& evidence);

}  // namespace flipcheck
