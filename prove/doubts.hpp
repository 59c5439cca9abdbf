// What can be wrong with a source though its IR is right. Each function gives a reason, or nothing.
#pragma once

#include "reading.hpp"

namespace flipcheck::prove {

/// Clang folds constants before it writes IR, and gives a value even to an undefined one.
std::string doubt_of_constants(const Command& clang, const Reading& reading, bool is_cpp);

/// The `tested` compiler may take another side of an #if.
std::string doubt_of_lines(const Command& tested, const std::string& path, const Reading& reading,
                           bool is_cpp);

}  // namespace flipcheck::prove
