// Running under ASan and UBSan, and reading what they and other runtimes report.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/toolchain/program.hpp"

namespace flipcheck {

/// The exit codes of a sanitized program, which no program is likely to use for itself.
/// server/hooks.h chooses between them.
inline constexpr int kSanitizerFoundFault = 213;
inline constexpr int kSanitizerGaveUp = 214;

/// With `symbolize`, reports name source lines, which is slow.
Words sanitizer_environment(bool symbolize);
/// Turns that on for one launch of a sanitized program.
void ask_for_source_lines(Launch& launch);

/// Whether a run of Variant::sanitized was stopped for a fault, by its exit code alone. In Rust any
/// panic counts, so it is an overflow only if the plain build does not panic.
bool sanitizer_found_fault(const Program& program, const Run& run);

/// What a sanitizer says that it found, for the report. It may be empty.
std::string sanitizer_finding(std::string_view errors);

struct SourcePlace {
  fs::path file;
  int line = 0;
};

/// The innermost frame of a stack trace that is in one of `files`.
std::optional<SourcePlace> innermost_place(std::string_view errors,
                                           const std::vector<fs::path>& files);

}  // namespace flipcheck
