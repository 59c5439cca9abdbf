// Shrinking a failing input on its text. Its format is worked out from the text itself, so that a
// count falls with its list and indices keep pointing at the same things.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "harness/engine/shrinking.hpp"

namespace flipcheck {

/// For a problem with a validator, which must also be the task's: candidates are not vetted here.
/// `is_valid` is only asked which of several formats is the right one.
std::vector<ShrinkPass> text_passes(std::function<bool(const std::string&)> is_valid);

/// For a problem without one. Candidates keep to what all the samples and the failing input obey.
/// `samples` is called once, by the first pass that runs.
std::vector<ShrinkPass> guessing_passes(std::function<std::vector<std::string>()> samples);

}  // namespace flipcheck
