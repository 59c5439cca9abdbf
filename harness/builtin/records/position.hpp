// One position, given as the moves that lead to it or as a board.
#pragma once

#include <string_view>

#include "reference/othello_rules.hpp"

namespace flipcheck::records {

/// The position after a transcript ("f5d6"), an OBF line (64 squares and the side), or both. After
/// a move, the other side is to move, even if it must pass. Throws Error for anything else.
reference::Game position_in(std::string_view text);

}  // namespace flipcheck::records
