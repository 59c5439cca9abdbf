// A difference between the two sides: shrunk, saved as judge input, and explained.
#pragma once

#include <cerrno>
#include <optional>
#include <string>

#include "harness/base/files.hpp"
#include "harness/builtin/verify/compare.hpp"
#include "harness/builtin/verify/style.hpp"

namespace flipcheck {

struct Finding {
  std::string problem;
  std::string origin;  // The case that it was shrunk from.
  std::string input;
  Difference difference;
  fs::path saved_as{};
  /// The flipcheck that shows it.
  std::string program = program_invocation_name;
};

/// Nothing if the sides agree on `test`. With a style, they are compared on the restyled input.
std::optional<Finding> shrunk_finding(const Problem& problem, const Case& test,
                                      const std::optional<Style>& style = std::nullopt);

/// Writes <problem>.in, with the expected and the wrong answer beside it where there are any.
void save(Finding& finding, const fs::path& folder);

std::string rerun_command(const Finding& finding);

std::string as_text(const Finding& finding);

}  // namespace flipcheck
