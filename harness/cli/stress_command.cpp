#include <fmt/ranges.h>

#include <algorithm>
#include <cerrno>

#include "harness/base/text.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/stress.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/stress_output.hpp"
#include "harness/cli/watch.hpp"
#include "harness/problem/run.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck::cli {
namespace {

struct StressArguments : SearchOptions {
  /// Without --jobs, the number depends on the problem.
  StressArguments() { jobs = 0; }

  /// An id, a folder, or empty for the files beside the source.
  std::string problem;
  std::string source;
  Words command;
  std::string flags;
  Words include_folders;
  std::optional<std::string> grader;
  std::string junit;
  int subtask = 0;
  bool no_sanitize = false;
  bool watch = false;
  ProblemRequest request;
};

/// Adds the words that give an option again, if it was given.
template <class Value>
void repeat(Words& words, const char* name, const std::optional<Value>& value) {
  if (!value) return;
  const std::string word = fmt::format("{}", *value);
  if (word.starts_with('-')) return words.push_back(fmt::format("{}={}", name, word));
  words.insert(words.end(), {name, word});
}

/// The options that describe a problem of the user's own.
Words words_for(const ProblemRequest& request) {
  const GivenFiles& given = request.given;
  Words words;
  repeat(words, "--reference", given.reference);
  repeat(words, "--gen", given.generator);
  repeat(words, "--gen-args", given.generator_arguments);
  repeat(words, "--spec", given.spec);
  repeat(words, "--validator", given.validator);
  repeat(words, "--checker", given.checker);
  repeat(words, "--tolerance", given.tolerance);
  repeat(words, "--interactor", given.interactor);
  repeat(words, "--files", request.named_files);
  if (given.exact) words.emplace_back("--exact");
  if (request.ignore_case) words.emplace_back("--ignore-case");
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
  const std::string program =
      fmt::format("{}{}", arguments.source, fmt::join(arguments.command, " "));
  StressOutput output{{arguments.out, program},
                      arguments.junit,
                      arguments.json,
                      {program_invocation_name, "stress"}};
  if (!arguments.problem.empty()) output.rerun_start.push_back(arguments.problem);
  if (!arguments.source.empty()) output.rerun_start.push_back(arguments.source);
  Words& words = output.rerun_end = words_for(arguments.request);
  const GivenLimits& limits = arguments.request.limits;
  repeat(words, "--time-limit", limits.seconds);
  repeat(words, "--memory-limit", limits.memory_mib);
  repeat(words, "--output-limit", limits.output_mib);
  if (arguments.subtask != 0) repeat(words, "--subtask", std::optional(arguments.subtask));
  repeat(words, "--grader", arguments.grader);
  for (const std::string& folder : arguments.include_folders) words.push_back("-I" + folder);
  if (!arguments.flags.empty()) words.push_back("--flags=" + arguments.flags);
  if (!arguments.command.empty()) words.emplace_back("--");
  words.insert(words.end(), arguments.command.begin(), arguments.command.end());
  return output;
}

Source source_of(const StressArguments& arguments) {
  const Words& folders = arguments.include_folders;
  if (!arguments.command.empty() && (arguments.grader || !folders.empty())) {
    throw Error("--grader and -I are for building a source, and a command is not built");
  }
  for (const std::string& folder : folders) {
    if (!fs::is_directory(folder)) {
      throw Error(fmt::format("-I: there is no folder \"{}\"", folder));
    }
  }
  return {arguments.source,
          shell_words(arguments.flags, "--flags"),
          {folders.begin(), folders.end()},
          arguments.grader};
}

StressOptions options_for(const StressArguments& arguments) {
  return {.source = source_of(arguments),
          .command = arguments.command,
          .subtask = arguments.subtask,
          .seed = arguments.seed.value_or(fresh_seed()),
          .cases = arguments.cases,
          .seconds = arguments.seconds,
          .jobs = arguments.jobs,
          .sanitize = !arguments.no_sanitize};
}

ProblemRequest request_for(const StressArguments& arguments) {
  ProblemRequest request = arguments.request;
  if (!arguments.problem.empty()) request.folder = arguments.problem;
  return request;
}

[[noreturn]] void watch_files_of(const StressArguments& arguments) {
  const StressOptions options = options_for(arguments);
  const ProblemRequest request = request_for(arguments);
  if (request.input == "-") throw Error("--watch cannot read standard input again: name a file");
  Words named = arguments.command;
  named.push_back(request.input);
  watch(options.source, named, [&] {
    return is_builtin(arguments.problem) ? ProblemFiles() : files_for(request, options);
  });
}

StressReport report_for(const StressArguments& arguments, StressOutput& output) {
  StressOptions options = options_for(arguments);
  options.save = [&](const Failure& failure) { return save_unshrunk(failure, output); };
  const ProblemRequest request = request_for(arguments);
  if (!is_builtin(arguments.problem)) return stress_user_problem(request, options, output.saved);
  if (const Words own = words_for(request); !own.empty()) {
    throw Error(fmt::format("{} is built in, so it takes no {}", arguments.problem,
                            own[0].substr(0, own[0].find('='))));
  }
  return stress_builtin(find_problem(arguments.problem), request.limits, request.input,
                        output.saved, options);
}

/// After exit code 2, an earlier JUnit file must not go on saying that all is well.
void record_refusal(const StressArguments& arguments, const std::string& message) try {
  if (arguments.junit.empty()) return;
  require_room(output_for(arguments));
  write_file(
      arguments.junit,
      as_junit_error(arguments.source.empty() ? arguments.problem : arguments.source, message));
} catch (const std::exception&) {
  return;  // The first error is the one to show.
}

/// The same for a command line that could not be parsed.
void record_refusal_of_words(const Words& words, const std::string& message) {
  StressArguments arguments;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (*word == "--junit" && word + 1 != words.end()) {
      arguments.junit = *++word;
    } else if (word->starts_with("--junit=")) {
      arguments.junit = word->substr(word->find('=') + 1);
    } else {
      protect(word->substr(word->find('=') + 1));
    }
  }
  record_refusal(arguments, message);
}

ExitCode run_stress(const StressArguments& given) try {
  for (const std::string& path : {given.problem, given.source, given.request.input.string()}) {
    protect(path);
  }
  for (const std::string& word : given.command) protect(word);
  const StressArguments arguments = with_source_in_place(given);
  StressOutput output = output_for(arguments);
  require_room(output);
  if (arguments.watch) watch_files_of(arguments);
  return publish(report_for(arguments, output), output);
} catch (const std::exception& error) {
  record_refusal(given, error.what());
  throw;
}

}  // namespace

Command stress_command() {
  static StressArguments to;
  GivenFiles& given = to.request.given;
  GivenLimits& limits = to.request.limits;
  return {
      "stress",
      "Find and explain the smallest input that a solution fails",
      "flipcheck stress mine.cpp\n"
      "flipcheck stress mine.cpp --watch\n"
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
           text("--reference,--brute", given.reference,
                "A solution that is right (default: brute.*)", "FILE"),
           text("--gen", given.generator, "Prints a random input (default: gen.*)", "FILE"),
           text("--gen-args", given.generator_arguments,
                "The generator's arguments; {seed} is the case's seed", "ARGS"),
           text("--spec", given.spec, "The input's format and limits (default: input.spec)",
                "TEXT|FILE"),
           text("--validator", given.validator, "Tells a valid input (default: validator.*)",
                "FILE"),
           text("--checker", given.checker, "Tells a right output (default: checker.*)", "FILE"),
           number("--tolerance", given.tolerance, 0.0, 1e18,
                  "Allow numbers this error, absolute or relative")
               .excludes("--checker"),
           flag("--exact", given.exact, "Compare byte for byte, not by tokens")
               .excludes("--tolerance"),
           flag("--ignore-case", to.request.ignore_case, "Take Yes for YES"),
           text("--interactor", given.interactor,
                "Talks to an interactive solution (default: interactor.*)", "FILE"),
           text("--files", to.request.named_files, "Programs may read NAME.in and write NAME.out",
                "NAME"),
           text("--grader", to.grader,
                "A main program to build with the solution and the reference", "FILE"),
           texts("-I", to.include_folders, "A folder for their includes and imports", "DIR"),
           text("--flags", to.flags, "Further flags for the solution's compiler", "FLAGS"),
           text("--input", to.request.input, "Judge and shrink this case alone", "FILE"),
           subtask_option(to.subtask),
           flag("--no-sanitize", to.no_sanitize, "Run no program under sanitizers"),
           flag("--watch", to.watch, "Run again whenever a file of the run is saved"),
           text("--junit", to.junit, "Write a JUnit report", "FILE"),
           number("--time-limit", limits.seconds, 0.001, 3600.0, "CPU seconds for each case"),
           number("--memory-limit", limits.memory_mib, 1, 1 << 20, "MiB of resident memory"),
           number("--output-limit", limits.output_mib, 1, 4096, "MiB of output")},
          to),
      [] { return run_stress(to); },
      &to.command,
      record_refusal_of_words};
}

}  // namespace flipcheck::cli
