// The proof of one function, shared among threads.
#pragma once

#include <optional>
#include <vector>

#include "program.hpp"
#include "verdict.hpp"

namespace flipcheck::prove {

/// Nothing if the sources do not define the function.
std::optional<Verdict> prove(const std::vector<Bitcode>& units, Function function,
                             const Settings& settings);

}  // namespace flipcheck::prove
