// From what the command line says of a user's problem to the report of a stress run on it.
#pragma once

#include <optional>
#include <string>

#include "harness/problem/folders/folders.hpp"
#include "harness/report/output_folder.hpp"
#include "harness/stress/given_limits.hpp"
#include "harness/stress/stress.hpp"

namespace flipcheck {

struct ProblemRequest {
  /// Without one, the problem is the files beside the source.
  std::optional<fs::path> folder{};
  GivenFiles given{};
  GivenLimits limits{};
  /// The one input to judge, if not empty.
  fs::path input{};
  bool ignore_case = false;
  /// The NAME of NAME.in and NAME.out.
  std::optional<std::string> named_files{};
};

/// Finds the problem's files, and applies the request's options to them. It builds nothing.
ProblemFiles files_for(const ProblemRequest& request, const StressOptions& options);

/// Starts with the last failure in `saved`, and tells it the origin of the next. Throws Error if
/// there is no verdict.
StressReport stress_user_problem(const ProblemRequest& request, StressOptions options,
                                 OutputFolder& saved);

}  // namespace flipcheck
