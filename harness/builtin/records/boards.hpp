// The ways in which records spell a starting position.
#pragma once

#include <optional>
#include <string_view>

#include "reference/othello_rules.hpp"

namespace flipcheck::records {

/// Takes the squares from a1 to h8 and then the side to move, as in OBF and GGF. X or * is Black,
/// O is White, and - or . is empty. Blanks may stand anywhere.
std::optional<reference::Game> take_board(std::string_view& text);

/// Whether the text starts with too many such squares to be anything but a board.
bool starts_like_a_board(std::string_view text);

/// As Edax writes it: row 8 comes first, p is Black and P is White.
std::optional<reference::Game> board_in_fen(std::string_view text);

}  // namespace flipcheck::records
