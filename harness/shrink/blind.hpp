// Passes that need no format.
#pragma once

#include <string>

#include "harness/engine/shrinking.hpp"

namespace flipcheck::on_text {

/// Without carriage returns, or blanks at the ends of lines.
std::string tidied(const std::string& input);

/// Drops stretches of lines, of words and of bytes, alone and with each number that may count them.
/// Only a validator makes that safe.
void drop_blindly(const Case& start, const Attempt& attempt);

}  // namespace flipcheck::on_text
