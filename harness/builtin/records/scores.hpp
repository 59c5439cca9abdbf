// Results as people and programs write them.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "harness/builtin/records/record.hpp"

namespace flipcheck::records {

/// What a result says: two counts ("52-12", "52 12"), Black's margin ("+40", "-04.00"), the
/// winner's ("W+4"), a bare number, or several of these. Nothing if the text is no result.
/// "0-1", "1/2-1/2" and "*" are results that say nothing, as sites differ on who comes first.
std::optional<std::vector<StoredScore>> scores_in(std::string_view text);

/// Adds what a result says, if the text is one.
void add_scores(std::string_view text, Record& record);

}  // namespace flipcheck::records
