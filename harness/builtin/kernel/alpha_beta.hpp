// Solves endgames that the reference's plain minimax would take too long over.
#pragma once

#include "harness/builtin/implementations.hpp"

namespace flipcheck::kernel {

/// The same score as reference::perfect_score. It moves with impl/'s kernel, which is proved.
int alpha_beta_score(Bitboard mover, Bitboard opponent);

}  // namespace flipcheck::kernel
