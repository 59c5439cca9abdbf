// Undefined behaviour that clang's front end hides: it folds constants before it writes IR, and
// gives a value even to `1ULL << 64`.
#pragma once

#include <string>

#include "preprocessed.hpp"

namespace flipcheck::prove {

/// Describes the first undefined constant in the source. It is empty if there is none.
std::string undefined_constant(const Command& clang, const Preprocessed& source, bool is_cpp);

}  // namespace flipcheck::prove
