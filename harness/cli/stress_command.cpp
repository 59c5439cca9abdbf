#include <fmt/format.h>

#include <cerrno>
#include <sstream>

#include "harness/base/error.hpp"
#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/cli/commands.hpp"
#include "harness/cli/input.hpp"
#include "harness/cli/json.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck::cli {
namespace {

/// Where the `nth` line that is not blank stands in `text`.
std::int64_t line_in_original(const std::string& text, std::int64_t nth) {
  const std::string unified = with_line_feeds(text);
  std::int64_t number = 0;
  for (const std::string_view line : lines_of(unified)) {
    ++number;
    if (!trimmed(line).empty() && --nth == 0) break;
  }
  return number;
}

/// A solution is judged on what the statement promises, so the user's spelling is tidied first.
Case own_case(const Problem& problem, const std::string& path, int subtask) {
  const std::string text = read_judge_input(problem, path);
  std::istringstream in(text);
  Case test{display_name(path), problem.tidy(in)};
  if (const auto violation = violation_in(problem, test.input, subtask)) {
    throw FileError(test.name, line_in_original(text, violation->line), violation->what());
  }
  return test;
}

StressOptions options_from(const Problem& problem, const Arguments& arguments) {
  if (arguments.source.empty() == arguments.command.empty()) {
    throw Error("stress takes either a SOURCE file or -- COMMAND...");
  }
  require_subtask(problem, arguments.subtask);
  StressOptions options{.source = arguments.source,
                        .command = arguments.command,
                        .limits = {arguments.time_limit.value_or(problem.limits.seconds),
                                   arguments.memory_limit.value_or(problem.limits.memory_mib),
                                   arguments.output_limit.value_or(problem.limits.output_mib)},
                        .subtask = arguments.subtask,
                        .seed = arguments.seed.value_or(fresh_seed()),
                        .cases = arguments.cases,
                        .seconds = arguments.seconds,
                        .jobs = arguments.jobs,
                        .sanitize = !arguments.no_sanitize};
  if (!arguments.input.empty()) {
    options.only_case = own_case(problem, arguments.input, arguments.subtask);
  }
  return options;
}

std::string rerun_command(const Arguments& arguments) {
  std::vector<std::string> words{program_invocation_name, "stress", arguments.problem};
  if (!arguments.source.empty()) words.push_back(arguments.source);
  words.insert(words.end(), {"--input", fs::path(arguments.out) / "failure.in"});
  const auto repeat = [&](const char* flag, const auto& value) {
    if (value) words.insert(words.end(), {flag, fmt::format("{}", *value)});
  };
  repeat("--time-limit", arguments.time_limit);
  repeat("--memory-limit", arguments.memory_limit);
  repeat("--output-limit", arguments.output_limit);
  if (!arguments.command.empty()) words.emplace_back("--");
  words.insert(words.end(), arguments.command.begin(), arguments.command.end());
  for (std::string& word : words) word = shell_quoted(word);
  return joined(words, " ");
}

void save_failure(const StressReport& report, const Arguments& arguments) {
  const Judgement& failure = report.failure->judgement;
  const fs::path folder = arguments.out;
  const std::size_t most = failure.verdict == Verdict::OLE ? kMebibyte : std::string::npos;
  write_file(folder / "failure.in", failure.input);
  write_file(folder / "failure.ans", failure.expected);
  write_file(folder / "failure.out", std::string_view(failure.run.output).substr(0, most));
  write_file(folder / "report.html", as_html(report, rerun_command(arguments)));
}

Json as_json(const StressReport& report, const Arguments& arguments) {
  constexpr std::size_t kMostOutput = 65536;
  const Judgement* const failure = report.failure ? &report.failure->judgement : nullptr;
  const bool signalled = failure != nullptr && failure->run.end == Run::End::signalled;
  const bool scored = !report.subtasks.empty();
  Json subtasks = Json::array();
  for (const SubtaskResult& result : report.subtasks) {
    subtasks.push_back({{"subtask", result.number},
                        {"verdict", code_of(result.verdict)},
                        {"points", result.earned()}});
  }
  return {
      {"verdict", code_of(report.verdict)},
      {"problem", report.problem},
      {"program", report.program},
      {"seed", report.seed},
      {"cases", report.coverage.cases()},
      {"games", report.coverage.games},
      {"sanitized_cases", report.sanitized_cases},
      {"seconds", report.seconds},
      {"build_seconds", report.build_seconds},
      {"input", failure != nullptr ? Json(failure->input) : Json()},
      {"expected", failure != nullptr ? Json(failure->expected) : Json()},
      {"output", failure != nullptr ? Json(failure->run.output.substr(0, kMostOutput)) : Json()},
      {"signal", signalled ? Json(failure->run.code) : Json()},
      {"summary", report.summary},
      {"messages", report.messages},
      {"source_line", or_null(report.source_line)},
      {"causes", report.causes},
      {"notes", report.notes},
      {"score", scored ? Json(report.score()) : Json()},
      {"full_score", scored ? Json(report.full_score()) : Json()},
      {"subtasks", subtasks},
      {"rerun", failure != nullptr ? Json(rerun_command(arguments)) : Json()}};
}

}  // namespace

ExitCode stress(const Arguments& arguments) {
  const Problem& problem = find_problem(arguments.problem);
  const StressOptions options = options_from(problem, arguments);
  defer_interrupts();
  const StressReport report = flipcheck::stress(problem, options);
  check_interrupt();

  // The verdict comes first, so that it is not lost if a file cannot be written.
  const bool accepted = report.verdict == Verdict::AC;
  if (arguments.json) {
    print_json(as_json(report, arguments));
  } else {
    fmt::print("{}  {} on {}: {}\n{}",
               painted(code_of(report.verdict), accepted ? Colour::green : Colour::red),
               printable(report.program), report.problem, meaning_of(report.verdict),
               details_text(report));
  }
  if (!arguments.junit.empty()) write_file(arguments.junit, as_junit(report));
  if (report.failure) save_failure(report, arguments);
  if (report.failure && !arguments.json) {
    fmt::print("Saved in {}: failure.in, failure.ans, failure.out, report.html\nRerun: {}\n",
               printable(arguments.out), printable(rerun_command(arguments)));
  }
  return accepted ? kAllWell : kWrong;
}

}  // namespace flipcheck::cli
