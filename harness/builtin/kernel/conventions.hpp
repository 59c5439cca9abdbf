// A kernel may be right in its own engine's terms, and wrong only in how it was joined to ours.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/kernel/board_sets.hpp"
#include "harness/builtin/kernel/user_kernel.hpp"

namespace flipcheck::kernel {

/// Names the convention that explains a failing call, such as another order of the squares. One is
/// named only if, by that convention, the function is right on that call and on all of `sets`.
std::optional<std::string> convention_behind(const Call& failing, UserKernel& kernel,
                                             const std::vector<BoardSet>& sets, int jobs);

}  // namespace flipcheck::kernel
