// Turns a failure that a search saw into a small one, and proves that it is the fast function's.
#pragma once

#include <optional>
#include <string>

#include "harness/check/caller.hpp"

namespace flipcheck::check {

struct Explanation {
  std::string input;
  /// The arguments by name, and what each function does on them.
  std::string text;
};

/// Every call is in a fresh fork of this process. Throws Error if the naive function may be to
/// blame.
Explanation explain(Caller& caller, const Failure& seen, std::optional<double> time_limit);

/// The same lines for a failure as it is.
std::string describe(const Check& check, const Failure& failure);

}  // namespace flipcheck::check
