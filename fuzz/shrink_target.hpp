// Inference and the shrinking passes, on any bytes.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine/shrinking.hpp"

namespace flipcheck::fuzz {

/// Runs each pass for a few steps, and accepts about one smaller candidate in three, so that the
/// passes also go on from their own results. `fault_in` says what is wrong with a candidate.
std::optional<std::string> fault_in_passes(
    const std::vector<ShrinkPass>& passes, const std::string& input,
    const std::function<std::optional<std::string>(const std::string& candidate)>& fault_in);

/// The bytes are a failing input and then any samples, with a line of "---" between them.
std::optional<std::string> shrink_fault(const std::string& bytes);

}  // namespace flipcheck::fuzz
