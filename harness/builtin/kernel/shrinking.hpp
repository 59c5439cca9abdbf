// How a kernel's failing calls are made smaller.
#pragma once

#include "harness/engine/shrinking.hpp"

namespace flipcheck::kernel {

/// Its passes drop earlier calls, and simplify the board of the last one.
Shrinking shrinking_of_calls();

}  // namespace flipcheck::kernel
