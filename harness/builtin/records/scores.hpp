// Results as people and programs write them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "harness/builtin/records/record.hpp"

namespace flipcheck::records {

using Scores = std::vector<StoredScore>;

/// What the text after a game's moves says: two counts ("52-12", "52 12"), Black's margin ("+40",
/// "-04.00"), the winner's ("W+4"), a bare number, or several of these among dates and ids. Nothing
/// if it is some other text. "0-1", "1/2-1/2" and "*" say nothing, as sites differ on who is first.
std::optional<Scores> scores_in(std::string_view text);

/// What a field that is meant for the result says, in numbers as above or in words. It is empty for
/// a game that was not decided on the board, and one unreadable score for any other text.
Scores scores_in_field(std::string_view field);

inline void add_scores(const Scores& scores, Record& record) {
  record.scores.insert(record.scores.end(), scores.begin(), scores.end());
}

}  // namespace flipcheck::records
