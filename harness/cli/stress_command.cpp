#include <cerrno>

#include "harness/base/text.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/task.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/input.hpp"
#include "harness/cli/stress_output.hpp"
#include "harness/process/interrupt.hpp"

namespace flipcheck::cli {
namespace {

struct StressArguments : SearchOptions {
  std::string problem;
  std::string source;
  Words command;
  std::string flags;
  std::string input;
  std::string junit;
  int subtask = 0;
  bool no_sanitize = false;
  std::optional<double> time_limit;
  std::optional<int> memory_limit;
  std::optional<int> output_limit;
};

Limits overridden(const Limits& limits, const StressArguments& arguments) {
  return {arguments.time_limit.value_or(limits.seconds),
          arguments.memory_limit.value_or(limits.memory_mib),
          arguments.output_limit.value_or(limits.output_mib)};
}

StressOutput output_for(const StressArguments& arguments) {
  StressOutput output{arguments.out,
                      arguments.junit,
                      arguments.json,
                      {program_invocation_name, "stress", arguments.problem}};
  if (!arguments.source.empty()) output.rerun_start.push_back(arguments.source);
  Words& words = output.rerun_end;
  const auto repeat = [&](const char* name, const auto& value) {
    if (value) words.insert(words.end(), {name, fmt::format("{}", *value)});
  };
  repeat("--time-limit", arguments.time_limit);
  repeat("--memory-limit", arguments.memory_limit);
  repeat("--output-limit", arguments.output_limit);
  if (arguments.subtask != 0) repeat("--subtask", std::optional(arguments.subtask));
  if (!arguments.flags.empty()) words.push_back("--flags=" + arguments.flags);
  if (!arguments.command.empty()) words.emplace_back("--");
  words.insert(words.end(), arguments.command.begin(), arguments.command.end());
  return output;
}

/// The saved failure may be another problem's, so the validator must vouch for it.
std::optional<Case> last_failure(const Task& task, const fs::path& folder) try {
  const fs::path path = last_failure_in(folder);
  if (!fs::is_regular_file(path)) return std::nullopt;
  Case test{"the last failure", read_file(path)};
  return task.is_valid(test.input, 0) ? std::optional(std::move(test)) : std::nullopt;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

Task builtin_task(const StressArguments& arguments, StressOptions& options) {
  const Problem& problem = find_problem(arguments.problem);
  require_subtask(problem, arguments.subtask);
  Task task = task_of(problem);
  task.limits = overridden(task.limits, arguments);
  std::string as_saved;
  if (!arguments.input.empty()) {
    as_saved = read_judge_input(problem, arguments.input);
    options.only_case = repaired_case(problem, arguments.input, as_saved, arguments.subtask);
    if (fs::is_regular_file(arguments.input)) as_saved = read_file(arguments.input);
  }
  options.last_failure = last_failure(task, arguments.out);
  options.respellings = respellings_of(problem, options.only_case, as_saved);
  return task;
}

ExitCode run_stress(const StressArguments& arguments) {
  if (arguments.source.empty() == arguments.command.empty()) {
    throw Error("stress takes either a SOURCE file or -- COMMAND...");
  }
  for (const std::string& input : {arguments.source, arguments.input}) protect(input);
  for (const std::string& word : arguments.command) protect(word);
  const StressOutput output = output_for(arguments);
  require_room(output);

  StressOptions options{.source = {arguments.source, shell_words(arguments.flags, "--flags")},
                        .command = arguments.command,
                        .subtask = arguments.subtask,
                        .seed = arguments.seed.value_or(fresh_seed()),
                        .cases = arguments.cases,
                        .seconds = arguments.seconds,
                        .jobs = arguments.jobs,
                        .sanitize = !arguments.no_sanitize};
  const Task task = builtin_task(arguments, options);
  defer_interrupts();
  return publish(stress(task, options), output);
}

}  // namespace

Command stress_command() {
  static StressArguments to;
  return {"stress",
          "Find and explain the smallest input that a solution fails",
          "flipcheck stress uva220 mine.cpp\n"
          "flipcheck stress yinyang mine.py --subtask 2\n"
          "flipcheck stress replay --input mine.in -- node mine.js",
          with_search_options(
              {problem_option(to.problem).required(),
               text("SOURCE", to.source, "The solution's source; or give -- COMMAND..."),
               text("--flags", to.flags, "Further flags for the solution's compiler", "FLAGS"),
               text("--input", to.input, "Judge and shrink this case alone", "FILE"),
               subtask_option(to.subtask),
               flag("--no-sanitize", to.no_sanitize, "Skip the pass under ASan and UBSan"),
               text("--junit", to.junit, "Write a JUnit report", "FILE"),
               number("--time-limit", to.time_limit, 0.001, 3600.0, "CPU seconds for each case"),
               number("--memory-limit", to.memory_limit, 1, 1 << 20, "MiB of resident memory"),
               number("--output-limit", to.output_limit, 1, 4096, "MiB of output")},
              to),
          [] { return run_stress(to); },
          &to.command};
}

}  // namespace flipcheck::cli
