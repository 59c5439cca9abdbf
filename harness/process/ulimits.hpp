// Hard limits that flipcheck was started under, and cannot lift for the programs that it runs.
#pragma once

#include "harness/process/process.hpp"

namespace flipcheck {

/// Throws Error if one of them, tighter than `limits`, could be why the run ended as it did.
/// A runtime that `reserves_address_space` can fail in any way under any limit on that.
void require_room_for(const Limits& limits, const Run& run, bool reserves_address_space);

}  // namespace flipcheck
