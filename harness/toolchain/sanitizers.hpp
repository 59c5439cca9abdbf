// Running under ASan and UBSan, and reading what they and other runtimes report.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/process/process.hpp"

namespace flipcheck {

/// With `symbolize`, reports name source lines, which is slow.
Words sanitizer_environment(bool symbolize);

/// The line in which a sanitizer says what it found; empty if it found no undefined behaviour.
std::string sanitizer_finding(std::string_view errors);

/// Whether a sanitized program ends by its own assert, exception or exit code, and not because the
/// sanitizers could not start or left it too little.
bool gives_up_by_itself(const Run& run);

/// The innermost line of `source` that a stack trace names.
std::optional<int> line_named_in(std::string_view errors, const fs::path& source);

}  // namespace flipcheck
