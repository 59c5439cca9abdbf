// A difference between impl/ and the reference: shrunk, saved as judge input, and explained.
#pragma once

#include <cerrno>
#include <optional>
#include <string>

#include "harness/builtin/verify/compare.hpp"

namespace flipcheck {

Failure shrunk_difference(const Problem& problem, Failure failure);

/// Nothing if the solvers all agree with the reference on `test`.
std::optional<Failure> smallest_difference(const Problem& problem, const Case& test);

/// The answer; or "line: why" for a refusal; or how the solver's process ended.
std::string expected_text(const Failure& difference);
std::string got_text(const Failure& difference);

/// Writes <problem>.in, with the answers beside it, and returns its path.
fs::path save_difference(const Problem& problem, const Failure& difference, const fs::path& folder);

std::string command_to_verify(const Problem& problem, const fs::path& input,
                              const std::string& flipcheck = program_invocation_name);

std::string as_text(const Problem& problem, const Failure& difference,
                    const std::string& rerun_command);

}  // namespace flipcheck
