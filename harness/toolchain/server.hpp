// Builds the C code in server/, with the user's own compiler, and keeps it in the cache.
#pragma once

#include <string>

#include "harness/toolchain/program.hpp"

namespace flipcheck {

/// Changes whenever that code does.
std::string server_version();

/// Makes `file`, which must be alone in its folder, with `flags` such as -c or -shared.
void build_server(const Words& compiler, const Words& flags, const fs::path& file);

}  // namespace flipcheck
