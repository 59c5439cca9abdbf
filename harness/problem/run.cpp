#include "harness/problem/run.hpp"

#include <fmt/format.h>

#include "harness/base/interrupt.hpp"
#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/problem/folders/samples.hpp"
#include "harness/problem/problem.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck {
namespace {

/// Refuses options that cannot mean what the user wants.
void require_sense(const ProblemRequest& request, const StressOptions& options) {
  if (options.subtask != 0) throw Error("--subtask is only for a built-in problem");
  if (const auto error = request.given.tolerance; error >= 1) {
    throw Error(fmt::format(
        "--tolerance: a relative error of {:g} would accept 0 for any answer. Expected a number "
        "below 1, such as 1e-6",
        *error));
  }
  if (const auto& name = request.named_files;
      name && (name->empty() || contains_any(*name, {"/", "."}))) {
    throw Error(fmt::format(
        "--files: expected a name with no ending, such as paint for paint.in, found \"{}\"",
        *name));
  }
}

}  // namespace

ProblemFiles files_for(const ProblemRequest& request, const StressOptions& options) {
  if (options.command.empty() && !fs::exists(options.source.path)) {
    throw Error(fmt::format("there is no source or problem \"{}\"", options.source.path.string()));
  }
  ProblemFiles files = find_problem_files(request.folder, options.source, request.given);
  files.limits = request.limits.over(files.limits);
  if (request.limits.seconds) files.time_multiplier.reset();
  if (request.ignore_case && (files.checker || files.interactor)) {
    throw Error(
        "--ignore-case is for comparing with an answer, and here a program judges the output");
  }
  if (request.ignore_case) files.comparison.letter_case_counts = false;
  if (files.reference) {
    // A reference that is a whole program of another language needs no grader.
    const bool shares_grader =
        language_of(files.reference->path) == language_of(options.source.path) ||
        (is_c_or_cpp(files.reference->path) && is_c_or_cpp(options.source.path));
    if (shares_grader && options.source.grader) files.reference->grader = options.source.grader;
    std::vector<fs::path>& folders = files.reference->include_folders;
    folders.insert(folders.end(), options.source.include_folders.begin(),
                   options.source.include_folders.end());
  }
  if (request.named_files && (files.interactor || !options.command.empty())) {
    throw Error("--files needs a source that is not interactive");
  }
  if (request.named_files) files.named_files = *request.named_files;
  return files;
}

StressReport stress_user_problem(const ProblemRequest& request, StressOptions options,
                                 OutputFolder& saved) try {
  require_sense(request, options);
  ProblemFiles files = files_for(request, options);
  const std::string shown_name = options.source.path;
  options.source = main_source_of(files.solution);
  options.jobs = jobs_within(files.limits, options.jobs);
  options.lists_unreached_lines = true;
  if (!request.input.empty()) {
    const bool has_reference = files.reference || !files.accepted.empty();
    const TestFile given = has_reference ? TestFile{request.input} : test_at(request.input);
    protect(given.answer);
    options.only_case = read_test(given);
  }
  defer_interrupts();

  const Stopwatch clock;
  Solution solution(options.source, options.command);
  if (options.jobs > 1) solution.build_ahead({Variant::plain});
  UserProblem problem(std::move(files), options);
  const double seconds_to_prepare = clock.seconds();
  options.only_case = problem.take_only_case();
  if (!options.only_case) {
    options.last_failure = saved.last_failure(std::bind_front(&UserProblem::vouches_for, &problem));
  }
  // Nothing says that the user's own input is valid, unless an earlier run saved it.
  saved.set_origin(options.only_case ? saved.origin_of(options.only_case->input)
                                     : problem.fingerprint());

  StressReport report = stress(problem.task(), options, solution);
  if (!shown_name.empty()) report.program = shown_name;
  report.build_seconds += seconds_to_prepare;
  return report;
} catch (const HelperError& error) {
  const fs::path blamed = saved.path() / "blamed.in";
  if (error.large_input.empty() || is_protected(blamed)) throw;
  write_file(blamed, error.large_input);
  throw Error(fmt::format("{}\nThe whole input is saved as {}", error.what(), blamed.string()));
}

}  // namespace flipcheck
