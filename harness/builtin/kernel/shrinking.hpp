// How a kernel's failing calls are made smaller.
#pragma once

#include "harness/engine/task.hpp"

namespace flipcheck::kernels {

/// Its passes drop earlier calls, and simplify the board of the last one.
Task shrinking_task();

}  // namespace flipcheck::kernels
