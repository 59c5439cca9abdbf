// A proof is of clang's IR, but the kernel was tested as another compiler built it. These checks
// find the sources that do not mean the same to the two.
#pragma once

#include <string>

#include "preprocessed.hpp"

namespace flipcheck::prove {

/// Describes the first thing in the file that `tested` may read otherwise than `clang`, which
/// preprocessed it as `source`. It is empty if there is none.
std::string difference_between(const Command& tested, const Command& clang, const std::string& path,
                               const Preprocessed& source, bool is_cpp);

}  // namespace flipcheck::prove
