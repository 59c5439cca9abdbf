// Moves as people write them, for the text formats.
#pragma once

#include <optional>
#include <string_view>

#include "harness/builtin/records/record.hpp"

namespace flipcheck::records {

/// The square that `text` starts with, as "f5" or "F5".
std::optional<reference::Square> square_in(std::string_view text);

bool names_a_square(std::string_view text);

/// Takes a square, "pass", "PA" or "--" from the front of `text`, if it starts with one.
std::optional<Ply> take_ply(std::string_view& text);

/// Adds a line of moves, with or without spaces, move numbers and a result, to `record`.
void read_moves(std::string_view text, std::int64_t line, Record& record);

}  // namespace flipcheck::records
