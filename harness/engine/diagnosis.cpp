#include "harness/engine/diagnosis.hpp"

#include <fmt/format.h>

#include <charconv>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/causes.hpp"

namespace flipcheck {
namespace {

std::string last_lines(std::string_view text, std::size_t count) {
  constexpr std::size_t kMostBytes = 2000;
  const auto lines = lines_of(text.substr(text.size() - std::min(text.size(), kMostBytes)));
  std::string tail;
  for (std::size_t line = lines.size() - std::min(count, lines.size()); line < lines.size();
       ++line) {
    tail += lines[line];
  }
  return tail;
}

/// Answers come from impl/, so the reference is asked before anyone is accused.
void confirm_with_reference(const Problem& problem, const Judgement& failure) {
  if (!problem.is_quick(failure.input)) return;
  if (answer_of(problem.reference, failure.input) == failure.expected) return;
  throw Error("its own two solvers disagree, which is a bug in flipcheck, on this input:\n" +
              failure.input);
}

std::string summary_of(const Judge& judge, const Judgement& failure) {
  const Limits& limits = judge.limits();
  switch (failure.verdict) {
    case Verdict::RE: return "It " + describe_crash(failure.run) + ".";
    case Verdict::MLE: return fmt::format("It needs more than {} MiB.", limits.memory_mib);
    case Verdict::OLE: return fmt::format("It writes more than {} MiB.", limits.output_mib);
    case Verdict::TLE:
      if (failure.run.end == Run::End::cpu_limit) {
        return fmt::format("It uses more than {} s of CPU time.", limits.seconds);
      }
      return fmt::format("It has not ended after {:.3g} s, in which it used {:.2f} s of CPU time.",
                         judge.wall_seconds(), failure.run.cpu_seconds);
    default: return failure.run.output.empty() ? "It prints nothing." : "";
  }
}

bool answers_vary(const Judge& judge, const Judgement& failure) {
  const int runs = failure.run.cpu_seconds < 0.05 ? 12 : 2;
  for (int again = 0; again < runs; ++again) {
    const Judgement next = judge.judge(failure.input);
    if (next.verdict != failure.verdict || next.run.output != failure.run.output) return true;
  }
  return false;
}

/// The proof is that the same source passes once freopen leaves its stream alone.
bool fails_for_freopen(const Problem& problem, const StressOptions& options,
                       const Judgement& failure) {
  if (!is_c_or_cpp(options.source) || !contains(read_file(options.source), "freopen")) return false;
  try {
    const Judge mended(problem,
                       build_program(options.source, options.limits, Variant::without_freopen),
                       options.limits, 1);
    const Judgement judgement = mended.judge(failure.input);
    return judgement.verdict == Verdict::AC ||
           (judgement.verdict == Verdict::PE && failure.verdict != Verdict::PE);
  } catch (const CompileError&) {
    return false;
  }
}

std::optional<int> line_named_in(const std::string& errors, const fs::path& source) {
  const std::string place = "/" + source.filename().string() + ":";
  const std::size_t at = errors.find(place);
  int line = 0;
  if (at != std::string::npos) {
    std::from_chars(&errors[at + place.size()], &errors[errors.size()], line);
  }
  return line > 0 ? std::optional(line) : std::nullopt;
}

}  // namespace

void diagnose(const Problem& problem, const StressOptions& options, const Judge& judge,
              StressReport& report) {
  const Judgement& failure = report.failure->judgement;
  confirm_with_reference(problem, failure);
  report.summary = summary_of(judge, failure);
  const bool answered = failure.verdict == Verdict::WA || failure.verdict == Verdict::PE;
  const std::string& got = answered ? failure.run.output : failure.expected;
  report.explanation = explain(problem, failure.input, failure.expected, got);
  if (answered) {
    report.causes = proven_causes(problem, failure.input, failure.expected, got);
  } else {
    report.messages = last_lines(failure.run.errors, 12);
  }
  if ((answered || failure.verdict == Verdict::RE) && answers_vary(judge, failure)) {
    report.notes.emplace_back(
        "It gives different answers to this one input. Look for memory that is read before it is "
        "set, and for use of time, addresses or random numbers.");
  }
  if (report.causes.empty() && fails_for_freopen(problem, options, failure)) {
    report.causes.emplace_back(
        "a leftover freopen: with it disabled, this input is answered. Remove it, or put it under "
        "#ifndef ONLINE_JUDGE");
  }
}

void diagnose_undefined(const Problem& problem, const StressOptions& options, const Judge& plain,
                        const Judge& sanitized, StressReport& report) {
  Judgement& failure = report.failure->judgement;
  const Judgement with_lines = sanitized.judge(failure.input, {.symbolize = true});
  const std::string errors = (with_lines.verdict == Verdict::UB ? with_lines : failure).run.errors;
  failure.run = plain.judge(failure.input).run;
  const bool right = failure.run.succeeded() && failure.run.output == failure.expected;

  report.source_line = line_named_in(errors, options.source);
  std::string place = options.source.string();
  if (report.source_line) {
    place += fmt::format(":{}", *report.source_line);
    const std::string source = read_file(options.source);
    const auto lines = lines_of(source);
    if (*report.source_line <= std::ssize(lines)) {
      report.messages =
          fmt::format("{} | {}\n", *report.source_line, trimmed(lines[*report.source_line - 1]));
    }
  }
  report.summary = fmt::format(
      "{}: {}\n{}", place, sanitizer_finding(errors),
      right ? "The output of the plain build was right, but another compiler may differ."
            : "The output of the plain build was wrong too.");
  report.explanation = explain(problem, failure.input, failure.expected, failure.run.output);
}

}  // namespace flipcheck
