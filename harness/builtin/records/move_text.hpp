// Moves as people write them, for the text formats.
#pragma once

#include <optional>
#include <string_view>

#include "harness/builtin/records/record.hpp"

namespace flipcheck::records {

/// The square that `text` starts with, as "f5" or "F5".
std::optional<reference::Square> square_in(std::string_view text);

bool names_a_square(std::string_view text);

/// Whether the text starts with one of the four moves that can open a game.
bool starts_with_first_move(std::string_view text);

/// Whether two squares stand in a row, which a name or a remark seldom has.
bool holds_moves(std::string_view text);

/// Whether a line starts as "#1 f5d6" does, and so may be a comment or a game with its number.
bool is_hash_numbered(std::string_view line);

inline bool is_comment(std::string_view line) {
  return line.starts_with('#') && !is_hash_numbered(line);
}

/// Refuses a line that is hash-numbered, and says whether it did.
bool refuse_if_hash_numbered(std::string_view text, std::int64_t line, Record& record);

/// Takes a square, "pass", "PA" or "--" from the front of `text`, if it starts with one.
std::optional<Ply> take_ply(std::string_view& text);

/// Adds a line of moves, with or without spaces, move numbers and a result, to `record`.
void read_moves(std::string_view text, std::int64_t line, Record& record);

}  // namespace flipcheck::records
