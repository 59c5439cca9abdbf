// The search for a lower number, whether it is in a text or among a generator's draws.
#pragma once

#include <functional>

#include "harness/input/number.hpp"

namespace flipcheck::shrinking {

/// Moves `value` as near to `origin` as `accepts` allows, and returns the last value that it
/// accepted, or else `value`. Each value that it is asked about is simpler than the last that it
/// accepted: nearer to `origin`, or as near and above it.
input::Int lower_integer(input::Int value, input::Int origin,
                         const std::function<bool(input::Int)>& accepts);

}  // namespace flipcheck::shrinking
