// Finding a problem's files: in a package, in a contestant's folder, and by the flags.
#pragma once

#include <optional>
#include <string>

#include "harness/problem/problem_files.hpp"

namespace flipcheck {

/// What the command line says. Each of these wins over what a folder holds.
struct GivenFiles {
  std::optional<std::string> reference;
  std::optional<std::string> generator;
  std::optional<std::string> generator_arguments;
  std::optional<std::string> spec;
  std::optional<std::string> validator;
  std::optional<std::string> checker;
  std::optional<std::string> interactor;
  std::optional<double> tolerance;
  bool exact = false;
};

/// With no `folder`, it looks beside the solution. A command has an empty path.
ProblemFiles find_problem_files(const std::optional<fs::path>& folder, const Source& solution,
                                const GivenFiles& given);

}  // namespace flipcheck
