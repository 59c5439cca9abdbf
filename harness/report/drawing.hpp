// An explanation as plain text.
#pragma once

#include <string>
#include <vector>

#include "harness/stress/explanation.hpp"

namespace flipcheck {

/// The two lines with their invisible characters spelled out, and a caret under the difference.
std::string draw_difference(const LineDifference& line);

std::string draw_side_by_side(const std::vector<Diagram>& boards);

/// All but the causes.
std::string as_text(const Explanation& explanation);

}  // namespace flipcheck
