// A supervisor runs programs for flipcheck, one at a time, and answers for all that they start.
#pragma once

#include <string_view>

namespace flipcheck {

/// As argv[0], it makes a copy of this program a supervisor, with its channel on standard input.
inline constexpr std::string_view kSupervisorName = "flipcheck-supervisor";

}  // namespace flipcheck
