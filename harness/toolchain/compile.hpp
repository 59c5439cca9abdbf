// Running a compiler, and reading what it says.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/toolchain/program.hpp"

namespace flipcheck {

Words operator+(Words words, const Words& more);

/// The command in an environment variable such as CXX, or else the `usual` program.
Words tool_command(const char* variable, const std::string& usual, std::string_view package);

/// CC or gcc for a C source; otherwise CXX or g++.
Words c_compiler_for(const fs::path& source);

/// The source as UTF-8 or in its own eight-bit encoding, with no byte-order mark.
std::string source_text(const fs::path& source);

/// Runs `command` with each of `dialects` after it in turn, and returns the first that succeeds.
/// Otherwise throws the CompileError with the fewest errors, as that is likeliest to be the dialect
/// meant; or a plain Error if the machine is at fault. It runs in the user's folder, where
/// relative paths among their flags start, with `folder` for temporary files.
std::string compile(const Words& command, const fs::path& folder, const Words& dialects = {""});

/// The message with the fewest errors, or the first of those.
std::string clearest_of(const std::vector<std::string>& messages);

/// The prerequisites in the Makefile rules that a compiler has written.
std::vector<fs::path> prerequisites_in(std::string_view makefile);

/// Those in the rules that `command` prints. Nothing if it fails.
std::optional<std::vector<fs::path>> dependencies_from(const Words& command);

}  // namespace flipcheck
