#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {

std::string coverage_sentence(const StressReport& report) {
  const Coverage& coverage = report.coverage;
  std::string text =
      fmt::format("Ran {} ({} stored, {} generated)", counted(coverage.cases(), "case"),
                  grouped(coverage.stored), grouped(coverage.generated));
  if (coverage.games != coverage.cases()) text += " with " + counted(coverage.games, "game");
  if (report.sanitized_cases > 0) {
    text += fmt::format(", and {} under ASan and UBSan,", grouped(report.sanitized_cases));
  }
  return text + fmt::format(" in {:.1f} s. Slowest {:.3f} s. Seed {}.", report.seconds,
                            coverage.slowest_seconds, report.seed);
}

std::string details_text(const StressReport& report) {
  std::string text;
  const auto paragraph = [&](const std::string& words) {
    if (!words.empty()) text += '\n' + words + (words.ends_with('\n') ? "" : "\n");
  };
  paragraph(report.summary);
  if (report.verdict != Verdict::CE && report.verdict != Verdict::UB && !report.messages.empty()) {
    paragraph("The end of its standard error:\n" + indented(report.messages));
  } else {
    paragraph(indented(report.messages));
  }
  if (report.failure) {
    paragraph(fmt::format("Smallest failing input, from {}:\n{}", report.failure->origin,
                          indented(abridged(report.failure->judgement.input, 40))));
  }
  paragraph(as_text(report.explanation));
  for (const std::string& cause : report.causes) paragraph("Cause: " + cause + ".");
  for (const std::string& note : report.notes) paragraph("Note: " + note);

  std::string table;
  for (const SubtaskResult& result : report.subtasks) {
    table += fmt::format("Subtask {}  {:4}{:2}/{:<3}{}\n", result.number, code_of(result.verdict),
                         result.earned(), result.subtask.points, result.subtask.constraint);
  }
  if (!table.empty()) {
    paragraph(fmt::format("{}Score: {}/{}", table, report.score(), report.full_score()));
  }
  if (report.verdict != Verdict::CE) paragraph(coverage_sentence(report));
  return printable(text);
}

std::string as_junit(const StressReport& report) {
  const bool failed = report.verdict != Verdict::AC;
  const std::string details = markup_escaped(details_text(report));
  const std::string outcome =
      failed ? fmt::format(R"(<failure type="{0}" message="{0}: {1}">{2}</failure>)",
                           code_of(report.verdict), meaning_of(report.verdict), details)
             : fmt::format("<system-out>{}</system-out>", details);
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="1" failures="{0}" errors="0" time="{1:.3f}">
  <testsuite name="flipcheck stress" tests="1" failures="{0}" errors="0" time="{1:.3f}">
    <testcase classname="{2}" name="{3}" time="{1:.3f}">
      {4}
    </testcase>
  </testsuite>
</testsuites>
)",
                     failed ? 1 : 0, report.seconds, report.problem, markup_escaped(report.program),
                     outcome);
}

}  // namespace flipcheck
