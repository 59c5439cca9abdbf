// The inferred rules, for a pass that makes its candidates by other means than editing the text.
#pragma once

#include <functional>
#include <string>
#include <vector>

namespace flipcheck {

/// Returns a test of whether an input keeps to all that the samples and `failing` obey.
std::function<bool(const std::string&)> rules_from(std::vector<std::string> samples,
                                                   const std::string& failing);

}  // namespace flipcheck
