#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

#include "harness/base/text.hpp"
#include "harness/report/drawing.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {
namespace {

/// Keeps a text to a few lines of a screen's width. The files that are saved hold all of it.
std::string excerpt(std::string_view text, std::size_t most_whole, bool keep_end = false) {
  constexpr std::size_t kWidth = 96;
  constexpr std::size_t kLinesWhenCut = 8;
  if (text.empty()) return "  (nothing)\n";
  const std::vector<std::string_view> lines = lines_of(text);
  const std::size_t shown = lines.size() <= most_whole ? lines.size() : kLinesWhenCut;
  const std::size_t left_out = lines.size() - shown;
  std::string kept;
  for (std::string_view line : std::span(lines).subspan(keep_end ? left_out : 0, shown)) {
    if (line.ends_with('\n')) line.remove_suffix(1);
    kept += line.size() <= kWidth ? fmt::format("{}\n", line)
                                  : fmt::format("{}... ({})\n", line.substr(0, kWidth - 24),
                                                counted(line.size(), "byte"));
  }
  if (left_out == 0) return indented(kept);
  return indented(keep_end ? fmt::format("... {}\n{}", counted(left_out, "earlier line"), kept)
                           : fmt::format("{}... and {}\n", kept, counted(left_out, "more line")));
}

/// Where no one line is the wrong one, as with a checker, the outputs themselves are shown.
std::string outputs_text(const Failure& failure, const Explanation& explanation) {
  constexpr std::size_t kWholeOutput = 10;
  const std::string& output = failure.run.output;
  if (explanation.is_dialogue) {
    return "The dialogue (< to the solution, > from it):\n" +
           excerpt(output, 2 * kWholeOutput, /*keep_end=*/true);
  }
  if (!is_wrong_output(failure.verdict) || explanation.line) return "";
  std::string text = "Its output:\n" + excerpt(output, kWholeOutput);
  if (failure.test.answer.value_or("").empty()) return text;
  text += failure.test.origin.is_stored_test() ? "The answer:\n" : "The reference's output:\n";
  return text + excerpt(*failure.test.answer, kWholeOutput);
}

std::string samples_text(const StressReport& report) {
  std::vector<SampleResult> samples = report.samples;
  // Of two names that differ only in their numbers, the shorter has the lower one.
  std::ranges::sort(samples, {}, [](const SampleResult& sample) {
    return std::pair(sample.name.size(), sample.name);
  });
  std::string text;
  for (const auto& [name, verdict, seconds, compared] : samples) {
    const bool is_unchecked = !compared && verdict == Verdict::AC;
    text += fmt::format("  {:4}{:6.3f} s  {}{}\n", is_unchecked ? "ran" : code_of(verdict), seconds,
                        name, is_unchecked ? ", which has no answer" : "");
  }
  if (samples.empty() || report.verdict != Verdict::AC) return text;
  if (std::error_code absent; !fs::is_regular_file(report.program, absent)) {
    return text + "\nOnly samples ran. To search further, give --reference, and --spec or --gen.";
  }
  const std::string stem = fs::path(report.program).stem();
  return text + fmt::format(
                    "\nOnly samples ran. To search further, write a slow solution as {0}_brute.py "
                    "or {0}_brute.cpp,\n"
                    "and describe the input in {0}.spec (`flipcheck spec` drafts it), or print one "
                    "from {0}_gen.py.",
                    stem);
}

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
  constexpr std::size_t kWholeInput = 24;  // Two games of a built-in problem fit.
  std::string text;
  const auto paragraph = [&](const std::string& words) {
    if (!words.empty()) text += '\n' + words + (words.ends_with('\n') ? "" : "\n");
  };
  paragraph(samples_text(report));
  paragraph(report.summary);
  if (report.verdict != Verdict::CE && report.verdict != Verdict::UB && !report.messages.empty()) {
    paragraph("The end of its standard error:\n" + indented(report.messages));
  } else {
    paragraph(indented(report.messages));
  }
  if (const Failure* const failure = report.failure()) {
    paragraph(fmt::format("{}, from {}:\n{}", input_title(*report.shrunk), failure->test.name,
                          excerpt(failure->test.input, kWholeInput)));
    paragraph(outputs_text(*failure, report.explanation));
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
