// Boards near the end of a game, for flipcheck_last_flips and flipcheck_solve.
#pragma once

#include <vector>

#include "harness/builtin/kernel/calls.hpp"

namespace flipcheck::kernel {

/// The boards come from play and at random, in order of their empty squares, up to 10. Many have a
/// pass, or end with squares still empty, and some of those are drawn.
std::vector<Query> endgames(Choices& choices);

}  // namespace flipcheck::kernel
