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

/// The innermost line of `source` that a stack trace names.
std::optional<int> line_named_in(std::string_view errors, const fs::path& source);

}  // namespace flipcheck
