#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/report/drawing.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {
namespace {

std::string unreached_text(const Unreached& unreached) {
  if (unreached.lines.empty()) return "";
  std::string lines;
  for (const auto& [number, text] : unreached.lines) {
    lines += fmt::format("{:4} | {}\n", number, text);
  }
  return fmt::format("Not tried: none of {} ran these lines, in functions that were called.\n{}",
                     counted(unreached.cases, "case"), abridged(lines, 20));
}

}  // namespace

std::string input_title(const Shrunk& shrunk) {
  return fmt::format("Smallest failing input{}{}",
                     shrunk.end == Shrunk::End::finished ? "" : " so far",
                     shrunk.guessed ? " (a guess: check that it is valid)" : "");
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
  if (const Failure* const failure = report.failure()) {
    paragraph(fmt::format("{}, from {}:\n{}", input_title(*report.shrunk), failure->test.name,
                          indented(abridged(failure->test.input, 40))));
  }
  paragraph(as_text(report.explanation));
  for (const std::string& cause : report.explanation.causes) paragraph("Cause: " + cause + ".");
  for (const std::string& note : report.notes) paragraph("Note: " + note);
  if (report.unreached) paragraph(unreached_text(*report.unreached));

  std::string table;
  for (const SubtaskResult& result : report.subtasks) {
    table += fmt::format("Subtask {}  {:4}{:2}/{:<3}{}\n", result.number, code_of(result.verdict),
                         result.earned(), result.subtask.points, result.subtask.constraint);
  }
  if (!table.empty()) {
    paragraph(fmt::format("{}Score: {}/{}", table, report.score(), report.full_score()));
  }
  if (report.verdict != Verdict::CE) paragraph(evidence_text(report));
  return printable(text);
}

}  // namespace flipcheck
