// Every text on the page passes through element(), which escapes it.
#include <fmt/format.h>

#include "harness/base/resources.hpp"
#include "harness/base/text.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {
namespace {

std::string element(std::string_view tag, std::string_view text, std::string_view style = "") {
  if (text.empty()) return "";
  // A browser drops a line feed that comes straight after <pre>.
  return fmt::format("<{0}{1}>{2}{3}</{0}>\n", tag,
                     style.empty() ? "" : fmt::format(R"( class="{}")", style),
                     tag == "pre" ? "\n" : "", markup_escaped(text));
}

std::string drawn_square(const Diagram& board, int square) {
  std::string disc;
  switch (board.squares[square]) {
    case Diagram::kBlack: disc = "black"; break;
    case Diagram::kWhite: disc = "white"; break;
    case Diagram::kListed: disc = "listed"; break;
    default: disc = "empty";
  }
  const std::string marks = std::string(board.move == square ? " move" : "") +
                            (board.wrong.contains(square) ? " differs" : "");
  return fmt::format(R"(<td class="{0}{1}" aria-label="{0}{1}"></td>)", disc, marks);
}

std::string drawn(const Diagram& board) {
  std::string html =
      "<table class=\"board\">\n" + element("caption", board.title) + "<tr><th></th>";
  for (int column = 0; column < board.columns; ++column) {
    html += fmt::format("<th>{}</th>", board.column_label(column));
  }
  for (int square = 0; square < std::ssize(board.squares); ++square) {
    if (square % board.columns == 0) {
      html += fmt::format("</tr>\n<tr><th>{}</th>", square / board.columns + 1);
    }
    html += drawn_square(board, square);
  }
  return html + "</tr>\n</table>\n";
}

std::string explained(const Explanation& explanation) {
  std::string html;
  if (const auto& line = explanation.line) {
    html += element("h2", fmt::format("Output line {} differs", line->number));
    if (!explanation.origin.empty()) {
      html += element("p", "It comes from " + explanation.origin + ".");
    }
    html += element("pre", fmt::format("expected  {}\ngot       {}", shown_line(line->expected),
                                       shown_line(line->got)));
  }
  if (!explanation.boards.empty()) {
    html += "<div class=\"row\">\n";
    for (const Diagram& board : explanation.boards) html += drawn(board);
    html += "</div>\n" + element("p",
                                 "A yellow ring is the move, a dot is a listed move, and a red "
                                 "square differs between the two boards.",
                                 "aside");
  }
  for (const std::string& note : explanation.notes) html += element("p", note);
  return html;
}

std::string files_of(const Judgement& failure) {
  const auto column = [](std::string_view title, std::string_view text) {
    return "<section>\n" + element("h2", title) +
           element("pre", text.empty() ? "(nothing)" : abridged(text, 200)) + "</section>\n";
  };
  return "<div class=\"row\">\n" + column("Smallest failing input", failure.input) +
         column("Expected output", failure.expected) + column("Your output", failure.run.output) +
         "</div>\n";
}

std::string scored(const StressReport& report) {
  if (report.subtasks.empty()) return "";
  std::string html =
      element("h2", fmt::format("Score: {}/{}", report.score(), report.full_score())) + "<ul>\n";
  for (const SubtaskResult& result : report.subtasks) {
    html += element(
        "li", fmt::format("Subtask {} ({}): {}, {}/{}", result.number, result.subtask.constraint,
                          code_of(result.verdict), result.earned(), result.subtask.points));
  }
  return html + "</ul>\n";
}

}  // namespace

std::string as_html(const StressReport& report, const std::string& rerun_command) {
  std::string body = element("h1", code_of(report.verdict) + ": " + meaning_of(report.verdict));
  body += element("p", report.program + " on " + report.problem, "aside");
  for (const std::string_view line : lines_of(report.summary)) body += element("p", line);
  for (const std::string& cause : report.causes) {
    body += element("p", "Cause: " + cause + ".", "cause");
  }
  for (const std::string& note : report.notes) body += element("p", note, "cause");
  body += element("pre", report.messages) + explained(report.explanation);
  if (report.failure) body += files_of(report.failure->judgement);
  body += scored(report) + element("h2", "Run it again") + element("pre", rerun_command);
  body += element("p", coverage_sentence(report), "aside");

  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{}<style>
{}</style>
</head>
<body>
{}</body>
</html>
)",
                     element("title", code_of(report.verdict) + ": " + report.program),
                     resource("harness/report/report.css"), body);
}

}  // namespace flipcheck
