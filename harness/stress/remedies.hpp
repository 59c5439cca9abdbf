// Failures that a flag or a small edit mends. Each is proved by trying it.
#pragma once

#include <optional>
#include <string>

#include "harness/stress/diagnosis.hpp"

namespace flipcheck {

/// Returns the cause with its remedy, as a clause for Explanation::causes.
std::optional<std::string> remedy_for(const ProgramJudge& plain, const BuildVariant& build,
                                      const Failure& failure);

}  // namespace flipcheck
