// Moves as people write them, for the text formats.
#pragma once

#include <optional>
#include <string_view>

#include "harness/builtin/records/record.hpp"

namespace flipcheck::records {

/// Takes "f5", "F5", "pass", "PA" or "--" from the front of `text`, if it starts with one.
std::optional<Ply> take_ply(std::string_view& text);

/// "52-12". Other results, such as "0-1", name a winner and are no score.
StoredScore score_in(std::string_view result);

/// Adds a line of moves, with or without spaces, move numbers and a result, to `record`.
void read_moves(std::string_view text, std::int64_t line, Record& record);

}  // namespace flipcheck::records
