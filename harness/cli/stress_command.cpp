#include <fmt/ranges.h>

#include <algorithm>
#include <cerrno>

#include "harness/base/interrupt.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/task.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/input.hpp"
#include "harness/cli/stress_arguments.hpp"
#include "harness/report/saved_failure.hpp"

namespace flipcheck::cli {
namespace {

/// The flags that describe a problem of the user's own, as words that give them again.
Words words_for(const GivenFiles& given) {
  Words words;
  const auto repeat = [&](const char* name, const auto& value) {
    if (!value) return;
    const std::string word = fmt::format("{}", *value);
    if (word.starts_with('-')) return words.push_back(fmt::format("{}={}", name, word));
    words.insert(words.end(), {name, word});
  };
  repeat("--reference", given.reference);
  repeat("--gen", given.generator);
  repeat("--gen-args", given.generator_arguments);
  repeat("--spec", given.spec);
  repeat("--validator", given.validator);
  repeat("--checker", given.checker);
  repeat("--tolerance", given.tolerance);
  repeat("--interactor", given.interactor);
  if (given.exact) words.emplace_back("--exact");
  return words;
}

bool is_builtin(const std::string& name) {
  return std::any_of(problems().begin(), problems().end(),
                     [&](const Problem& problem) { return problem.id == name; });
}

/// One word alone is the source, unless it names a problem or a command follows.
StressArguments with_source_in_place(StressArguments arguments) {
  const std::string& first = arguments.problem;
  if (arguments.source.empty() && !is_builtin(first) && !fs::is_directory(first) &&
      arguments.command.empty()) {
    std::swap(arguments.problem, arguments.source);
  }
  if (arguments.source.empty() == arguments.command.empty()) {
    throw Error("stress takes either a SOURCE file or -- COMMAND...");
  }
  if (!first.empty() && !is_builtin(first) && !fs::is_directory(first)) {
    throw Error(fmt::format("there is no problem \"{}\": expected one of {}, or a folder{}", first,
                            fmt::join(problem_ids(), ", "),
                            first.ends_with(".zip") ? ". Unzip it first" : ""));
  }
  return arguments;
}

StressOutput output_for(const StressArguments& arguments) {
  StressOutput output{
      arguments.out, arguments.junit, arguments.json, {program_invocation_name, "stress"}};
  if (!arguments.problem.empty()) output.rerun_start.push_back(arguments.problem);
  if (!arguments.source.empty()) output.rerun_start.push_back(arguments.source);
  Words& words = output.rerun_end = words_for(arguments.given);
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

Task builtin_task(const StressArguments& arguments, StressOptions& options) {
  if (const Words own = words_for(arguments.given); !own.empty()) {
    throw Error(fmt::format("{} is built in, so it takes no {}", arguments.problem,
                            own[0].substr(0, own[0].find('='))));
  }
  const Problem& problem = find_problem(arguments.problem);
  require_subtask(problem, arguments.subtask);
  Task task = task_of(problem);
  task.oracle.limits = arguments.overriding(task.oracle.limits);
  std::string as_saved;
  if (!arguments.input.empty()) {
    as_saved = read_judge_input(problem, arguments.input);
    options.only_case = repaired_case(problem, arguments.input, as_saved, arguments.subtask);
    if (fs::is_regular_file(arguments.input)) as_saved = read_file(arguments.input);
  }
  options.jobs = arguments.jobs_within(task.oracle.limits);
  options.last_failure = last_failure_in(
      arguments.out, [&](const std::string& input) { return task.shrinking.is_valid(input); });
  options.respellings = respellings_of(problem, options.only_case, as_saved);
  return task;
}

ExitCode run_stress(const StressArguments& arguments) {
  for (const std::string& input : {arguments.source, arguments.input}) protect(input);
  for (const std::string& word : arguments.command) protect(word);
  // The rerun of a guess must not replace the valid failure that it was made from.
  if (const fs::path input = arguments.input; input.stem().string().starts_with("smaller")) {
    protect(input.parent_path() / "failure.in");
  }
  const StressOutput output = output_for(arguments);
  require_room(output);

  StressOptions options{.source = {arguments.source, shell_words(arguments.flags, "--flags")},
                        .command = arguments.command,
                        .subtask = arguments.subtask,
                        .seed = arguments.seed.value_or(fresh_seed()),
                        .cases = arguments.cases,
                        .seconds = arguments.seconds,
                        .sanitize = !arguments.no_sanitize};
  if (!is_builtin(arguments.problem)) return stress_external(arguments, options, output);
  const Task task = builtin_task(arguments, options);
  defer_interrupts();
  return publish(stress(task, options), output);
}

}  // namespace

Command stress_command() {
  static StressArguments to;
  return {
      "stress",
      "Find and explain the smallest input that a solution fails",
      "flipcheck stress mine.cpp --reference brute.py --gen gen.py\n"
      "flipcheck stress mine.cpp --reference brute.py --spec 'n=1..2e5; a[n]=-1e9..1e9'\n"
      "flipcheck stress path/to/package mine.cpp\n"
      "flipcheck stress uva220 mine.cpp\n"
      "flipcheck stress yinyang mine.py --subtask 2\n"
      "flipcheck stress replay --input mine.in -- node mine.js",
      with_search_options(
          {text("PROBLEM", to.problem,
                fmt::format("One of {}, or a problem's folder (default: the files beside SOURCE)",
                            fmt::join(problem_ids(), ", "))),
           text("SOURCE", to.source, "The solution's source; or give -- COMMAND..."),
           text("--reference,--brute", to.given.reference,
                "A solution that is right (default: brute.*)", "FILE"),
           text("--gen", to.given.generator, "Prints a random input (default: gen.*)", "FILE"),
           text("--gen-args", to.given.generator_arguments,
                "The generator's arguments; {seed} is the case's seed", "ARGS"),
           text("--spec", to.given.spec, "The input's format and limits (default: input.spec)",
                "TEXT|FILE"),
           text("--validator", to.given.validator, "Tells a valid input (default: validator.*)",
                "FILE"),
           text("--checker", to.given.checker, "Tells a right output (default: checker.*)", "FILE"),
           number("--tolerance", to.given.tolerance, 0.0, 1e18,
                  "Allow numbers this error, absolute or relative")
               .excludes("--checker"),
           flag("--exact", to.given.exact, "Compare byte for byte, not by tokens")
               .excludes("--tolerance"),
           text("--interactor", to.given.interactor,
                "Talks to an interactive solution (default: interactor.*)", "FILE"),
           text("--flags", to.flags, "Further flags for the solution's compiler", "FLAGS"),
           text("--input", to.input, "Judge and shrink this case alone", "FILE"),
           subtask_option(to.subtask),
           flag("--no-sanitize", to.no_sanitize, "Skip the pass under ASan and UBSan"),
           text("--junit", to.junit, "Write a JUnit report", "FILE"),
           number("--time-limit", to.time_limit, 0.001, 3600.0, "CPU seconds for each case"),
           number("--memory-limit", to.memory_limit, 1, 1 << 20, "MiB of resident memory"),
           number("--output-limit", to.output_limit, 1, 4096, "MiB of output")},
          to),
      [] { return run_stress(with_source_in_place(to)); },
      &to.command};
}

}  // namespace flipcheck::cli
