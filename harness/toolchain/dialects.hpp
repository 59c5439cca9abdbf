// Which standard of C or C++ a source is written in, found without compiling it in all of them.
#pragma once

#include <string>

#include "harness/toolchain/program.hpp"

namespace flipcheck {

inline constexpr const char* kUsualC = "-std=gnu17";
inline constexpr const char* kUsualCpp = "-std=gnu++17";

/// Runs `front_end`, a compiler with its sources and flags, followed by `linking` and a standard.
/// Returns the first standard that compiles, or throws the clearest CompileError.
std::string compile_in_any_cpp_standard(const Words& front_end, const Words& linking,
                                        const fs::path& folder);

/// Whether a compiler's message is the linker's, which no other standard would change.
bool is_link_error(std::string_view message);

}  // namespace flipcheck
