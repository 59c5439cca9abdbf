// Turns a shrunk failure into the report's summary, explanation and notes.
#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/base/work_clock.hpp"
#include "harness/stress/budgets.hpp"
#include "harness/stress/diagnosis.hpp"
#include "harness/toolchain/sanitizers.hpp"

namespace flipcheck {
namespace {

std::string last_lines(std::string_view text, std::size_t count) {
  constexpr std::size_t kMostBytes = 2000;
  text.remove_prefix(text.size() - std::min(text.size(), kMostBytes));
  const auto lines = lines_of(text);
  if (lines.size() > count) text.remove_prefix(lines[lines.size() - count].data() - text.data());
  return std::string(text);
}

class Diagnosis {
 public:
  Diagnosis(const Task& task, const StressOptions& options, const ProgramJudge& plain,
            const BuildVariant& build, StressReport& report)
      : task_(task),
        options_(options),
        plain_(plain),
        build_(build),
        report_(report),
        failure_(report.shrunk->guessed ? *report.shrunk->guessed : report.shrunk->failure) {}

  void run() {
    report_.explanation.is_dialogue = static_cast<bool>(task_.oracle.interact);
    if (failure_.verdict == Verdict::UB) return explain_undefined_behaviour();
    report_.summary = summary();
    report_.messages = last_lines(failure_.run.errors, 12);
    const bool answered = is_wrong_output(failure_.verdict);
    explain_output(answered);
    if (failure_.verdict == Verdict::RE) locate_crash();
    if (failure_.verdict == Verdict::TLE) explain_timeout();
    if ((answered || failure_.verdict == Verdict::RE) && answers_vary()) {
      report_.notes.emplace_back(
          "It gives different answers to this one input. Look for memory that is read before it is "
          "set, and for use of time, addresses or random numbers.");
    }
    if (!report_.explanation.causes.empty()) return;
    if (auto cause = remedy_for(plain_, build_, failure_)) {
      report_.explanation.causes.push_back(*std::move(cause));
    }
  }

 private:
  [[nodiscard]] std::string summary() const {
    const Limits& limits = task_.oracle.limits;
    const Run& run = failure_.run;
    const std::string message = failure_.message.empty() ? "" : '\n' + failure_.message;
    switch (failure_.verdict) {
      case Verdict::RE: return "It " + describe_ending(run) + "." + message;
      case Verdict::MLE:
        return fmt::format(
            "It needs more than {} MiB. The stack counts too, so endless recursion also ends this "
            "way.",
            limits.memory_mib);
      case Verdict::OLE: return fmt::format("It writes more than {} MiB.", limits.output_mib);
      case Verdict::TLE:
        if (run.end == Run::End::cpu_limit) {
          return fmt::format("It uses more than {} s of CPU time.{}", limits.seconds, message);
        }
        return fmt::format(
            "It has not ended after {:.3g} s, in which it used {:.2f} s of CPU time.{}",
            limits.idle_limit_seconds(), run.cpu_seconds, message);
      default:
        return std::string(trimmed((run.output.empty() ? "It prints nothing." : "") + message));
    }
  }

  void explain_output(bool compare) {
    if (compare && failure_.test.answer) {
      report_.explanation.line = first_difference(*failure_.test.answer, failure_.run.output);
    }
    const Probe probe = [&](const std::string& input) {
      Run run = plain_.run_on({.input = input});
      return run.succeeded() ? std::optional(std::move(run.output)) : std::nullopt;
    };
    if (task_.oracle.explain) task_.oracle.explain(failure_, probe, report_.explanation);
  }

  /// Returns what the sanitized build says on standard error, with source lines.
  [[nodiscard]] std::string sanitizer_report() const {
    const std::optional<Program> program =
        options_.sanitize ? build_(Variant::sanitized) : std::nullopt;
    if (!program) return "";
    return ProgramJudge(task_.oracle, *program).run_on(failure_.test, ask_for_source_lines).errors;
  }

  struct Location {
    /// "rises.h:5", or the source's name alone if no line is known.
    std::string place;
    /// "5 | the line's text".
    std::string line{};
  };

  /// Finds the innermost line of the user's own files that a stack trace names.
  Location locate(const std::string& errors) {
    const std::vector<fs::path>& files = plain_.program().files;
    const std::optional<SourcePlace> innermost = innermost_place(errors, files);
    if (!innermost) return {options_.source.path};
    if (const auto in_source = innermost_place(errors, {files.front()})) {
      report_.source_line = in_source->line;
    }
    const fs::path shown =
        innermost->file == files.front() ? options_.source.path : fs::proximate(innermost->file);
    Location location{fmt::format("{}:{}", shown.string(), innermost->line)};
    const std::string text = read_text(innermost->file);
    if (const auto lines = lines_of(text); innermost->line <= std::ssize(lines)) {
      location.line =
          abridged(fmt::format("{} | {}", innermost->line, trimmed(lines[innermost->line - 1])), 1);
    }
    return location;
  }

  void locate_crash() {
    const std::string errors = sanitizer_report();
    const auto [place, line] = locate(errors.empty() ? failure_.run.errors : errors);
    if (line.empty()) return;
    const std::string finding = sanitizer_finding(errors);
    report_.summary += fmt::format("\n{}: {}\n  {}", place,
                                   finding.empty() ? "it stops here" : finding, trimmed(line));
  }

  void explain_undefined_behaviour() {
    const Trial plain = plain_(failure_.test, {});
    std::string plain_was =
        "The output of the plain build was right, but another compiler may differ.";
    if (plain.fate != Fate::compared) {
      plain_was =
          "The output of the plain build was not checked, as the reference skipped this case.";
    }
    if (plain.failure) plain_was = "The output of the plain build was wrong too.";
    if (failure_.message.empty()) {
      report_.summary =
          "Built with sanitizers, which fill unset memory with a pattern, it gives a wrong answer "
          "or stops. "
          "Look for a variable or an array that is read before it is set.\n" +
          plain_was;
      report_.messages = last_lines(
          failure_.run.errors.substr(0, failure_.run.errors.find("AddressSanitizer")), 12);
      return explain_output(failure_.run.succeeded());
    }
    const std::string errors = sanitizer_report();
    const std::string finding = sanitizer_finding(errors);
    const auto [place, line] = locate(errors);
    report_.messages = line;
    report_.summary =
        fmt::format("{}: {}\n{}", place, finding.empty() ? failure_.message : finding, plain_was);
    failure_.run = plain_.run_on(failure_.test);
    explain_output(plain.failure && failure_.run.succeeded());
  }

  void explain_timeout() {
    if (task_.scaled) add_growth(task_, plain_, failure_, report_.explanation);
    if (!failure_.test.answer || trimmed(*failure_.test.answer).empty()) return;
    const auto is_right = [&](const Run& run) {
      try {
        return task_.oracle.check(failure_.test, run.output).verdict == Verdict::AC;
      } catch (const Error&) {
        return false;  // A checker need not survive half an output.
      }
    };
    // The answer may be waiting in its buffer, which it does not keep for a terminal.
    const auto on_terminal = [](Launch& launch) {
      launch.terminal = true;
      launch.limits.seconds = std::min(launch.limits.seconds, kBudgets.steadiness.seconds);
    };
    if (!is_right(failure_.run) && !is_right(plain_.run_on(failure_.test, on_terminal))) return;
    report_.explanation.causes.emplace_back(
        "its output is complete and right, and then it does not end. Such a program usually waits "
        "for more input: see that its loop stops after the last case, or at the end of the file");
  }

  [[nodiscard]] bool answers_vary() const {
    const WorkClock clock;
    const auto& [runs, seconds] = kBudgets.variation;
    for (int again = 0; again < runs && clock.seconds() < seconds && !task_.oracle.interact;
         ++again) {
      const Run next = plain_.run_on(failure_.test);
      if (next.code != failure_.run.code || next.output != failure_.run.output) {
        return !next.timed_out();
      }
    }
    return false;
  }

  const Task& task_;
  const StressOptions& options_;
  const ProgramJudge& plain_;
  const BuildVariant& build_;
  StressReport& report_;
  Failure& failure_;
};

}  // namespace

void diagnose(const Task& task, const StressOptions& options, const ProgramJudge& plain,
              const BuildVariant& build, StressReport& report) {
  Diagnosis(task, options, plain, build, report).run();
}

}  // namespace flipcheck
