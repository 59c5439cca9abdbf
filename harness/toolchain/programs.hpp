// Programs as problem setters keep them: sources, scripts, binaries and folders.
#pragma once

#include <vector>

#include "harness/toolchain/program.hpp"

namespace flipcheck {

/// Leaves out what lies among programs and is none: headers, binaries, backups and notes.
std::vector<fs::path> programs_in(const fs::path& folder);

/// For a folder, its main file, with flags that bring in the rest. Anything else stays as it is.
Source main_source_of(Source source);

/// Whether they are one file, or copies.
bool same_program(const fs::path& one, const fs::path& other);

}  // namespace flipcheck
