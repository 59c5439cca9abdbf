// An explanation as plain text.
#pragma once

#include <string>

#include "harness/stress/explanation.hpp"

namespace flipcheck {

/// The two lines with their invisible characters spelled out, and a caret under the difference.
std::string draw_difference(const LineDifference& line);

/// It leaves out the causes.
std::string as_text(const Explanation& explanation);

}  // namespace flipcheck
