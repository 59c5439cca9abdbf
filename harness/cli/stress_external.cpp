// `stress` on a user's own problem.
#include <future>

#include "harness/base/interrupt.hpp"
#include "harness/base/stopwatch.hpp"
#include "harness/cli/stress_arguments.hpp"
#include "harness/problem/last_failure.hpp"
#include "harness/report/saved_failure.hpp"
#include "harness/stress/unreached.hpp"
#include "harness/toolchain/languages.hpp"
#include "harness/toolchain/programs.hpp"

namespace flipcheck::cli {
namespace {

ProblemFiles files_for(const StressArguments& arguments, const Source& source) {
  if (arguments.subtask != 0) throw Error("--subtask is only for a built-in problem");
  if (arguments.command.empty() && !fs::exists(source.path)) {
    throw Error(fmt::format("there is no source or problem \"{}\"", arguments.source));
  }
  const auto folder =
      arguments.problem.empty() ? std::nullopt : std::optional<fs::path>(arguments.problem);
  ProblemFiles files = find_problem_files(folder, source, arguments.given);
  files.limits = arguments.overriding(files.limits);
  if (arguments.time_limit) files.time_multiplier.reset();
  return files;
}

/// Fills the cache while the other programs are built. The engine reports what goes wrong.
void build_ahead(const Source& source) try {
  if (is_c_or_cpp(source.path)) build_program(source);
} catch (const Error&) {
  return;
}

}  // namespace

ExitCode stress_external(const StressArguments& arguments, StressOptions options,
                         const StressOutput& output) try {
  ProblemFiles files = files_for(arguments, options.source);
  options.source = main_source_of(files.solution);
  options.jobs = arguments.jobs_within(files.limits);
  if (!arguments.input.empty()) options.only_case = read_test({arguments.input});
  defer_interrupts();
  const bool submission = files.is_package && options.command.empty();
  const auto script = submission ? build_unless_in_table(options.source) : std::nullopt;
  if (script) options.command = script->words;

  const Stopwatch clock;
  const auto ahead = std::async(options.jobs > 1 ? std::launch::async : std::launch::deferred,
                                build_ahead, options.source);
  const ExternalProblem problem(std::move(files), options.only_case, options.seed, options.jobs);
  ahead.wait();
  const double seconds_to_prepare = clock.seconds();
  options.only_case = problem.own_case();
  if (!options.only_case) {
    options.last_failure = last_failure_in(arguments.out, [&](const std::string& input) {
      return is_known_valid(problem, input, arguments.out);
    });
  }

  StressReport report = stress(problem.task(), options);
  if (submission) report.program = arguments.source;
  report.build_seconds += seconds_to_prepare;
  problem.review(report);
  add_unreached_lines(problem.task(), options, report);
  const ExitCode code = publish(report, output);
  if (report.shrunk) mark_failure(problem, report.shrunk->failure.test, arguments.out);
  return code;
} catch (const HelperError& error) {
  const fs::path saved = output.folder / "blamed.in";
  if (error.large_input.empty() || is_protected(saved)) throw;
  write_file(saved, error.large_input);
  throw Error(fmt::format("{}\nThe whole input is saved as {}", error.what(), saved.string()));
}

}  // namespace flipcheck::cli
