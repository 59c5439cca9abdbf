#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/base/resources.hpp"
#include "harness/report/drawing.hpp"
#include "harness/report/markup.hpp"
#include "harness/report/reports.hpp"

namespace flipcheck {
namespace {

void add_preformatted(const Element& parent, const std::string& text) {
  // A browser drops a line feed that comes straight after <pre>.
  if (!text.empty()) parent.add("pre", {}, '\n' + text);
}

void add_grid(const Element& parent, const Figure::Grid& grid) {
  const Element table = parent.add("table", {{"class", grid.css_class}});
  table.add("caption", {}, grid.title);
  const Element head = table.add("tr");
  head.add("th");
  for (const std::string& label : grid.column_labels) head.add("th", {}, label);
  for (int number = 1; const std::vector<std::string>& cells : grid.cell_classes) {
    const Element row = table.add("tr");
    row.add("th", {}, std::to_string(number++));
    for (const std::string& classes : cells) {
      row.add("td", {{"class", classes}, {"aria-label", classes}});
    }
  }
}

/// Both scales are logarithmic, so a power of the size is a straight line.
void add_plot(const Element& parent, const std::vector<Growth>& growth) {
  constexpr double kLeastSeconds = 0.001;
  const auto share = [](double value, double least, double most) {
    return most > least && value > least
               ? std::min(1.0, std::log(value / least) / std::log(most / least))
               : 0;
  };
  const auto x_of = [&](const Growth& point) {
    return 50 + 540 * share(point.size, std::max(growth[0].size, 1.0), growth.back().size);
  };
  const auto y_of = [&](const Growth& point) {
    return 220 - 190 * share(point.seconds, kLeastSeconds, growth.back().seconds);
  };
  const auto pixels = [](double value) { return fmt::format("{:.0f}", value); };

  parent.add("h2", {}, "Time against size");
  const Element plot =
      parent.add("svg", {{"class", "plot"},
                         {"viewBox", "0 0 640 260"},
                         {"role", "img"},
                         {"aria-label", "CPU time against size, on logarithmic scales"}});
  std::string points;
  for (const Growth& point : growth) {
    points += fmt::format("{:.0f},{:.0f} ", x_of(point), y_of(point));
  }
  plot.add("path", {{"d", "M10 230H630"}});
  plot.add("polyline", {{"points", points}});
  for (const Growth& point : growth) {
    const std::string x = pixels(x_of(point));
    plot.add("circle", {{"cx", x}, {"cy", pixels(y_of(point))}, {"r", "4"}});
    plot.add("text", {{"x", x}, {"y", pixels(y_of(point) - 12)}},
             fmt::format("{}{:.3f} s", point.stopped ? "over " : "", point.seconds));
    plot.add("text", {{"x", x}, {"y", "248"}}, point.label);
  }
}

void add_explanation(const Element& body, const Explanation& explanation) {
  if (const auto& line = explanation.line) {
    body.add("h2", {}, fmt::format("Output line {} differs", line->number));
    if (!explanation.origin.empty()) body.add("p", {}, "It comes from " + explanation.origin + ".");
    add_preformatted(body, draw_difference(*line));
  }
  if (!explanation.growth.empty()) add_plot(body, explanation.growth);
  for (const Figure& figure : explanation.figures) {
    const Element row = body.add("div", {{"class", "row"}});
    for (const Figure::Grid& grid : figure.grids) add_grid(row, grid);
    body.add("p", {{"class", "aside"}}, figure.caption);
  }
  for (const std::string& note : explanation.notes) {
    body.add(contains(note, "\n") ? "pre" : "p", {}, note);
  }
}

void add_files(const Element& body, const Shrunk& shrunk, bool is_dialogue) {
  const Element row = body.add("div", {{"class", "row"}});
  const auto column = [&](std::string_view title, std::string_view text) {
    const Element section = row.add("section");
    section.add("h2", {}, title);
    add_preformatted(section, text.empty() ? "(nothing)" : abridged(text, 200));
  };
  const Failure& failure = shrunk.smallest();
  column(input_title(shrunk), failure.test.input);
  if (failure.test.answer) column("Expected output", *failure.test.answer);
  column(is_dialogue ? "The dialogue" : "Your output", failure.run.output);
}

void add_score(const Element& body, const StressReport& report) {
  if (report.subtasks.empty()) return;
  body.add("h2", {}, fmt::format("Score: {}/{}", report.score(), report.full_score()));
  const Element list = body.add("ul");
  for (const SubtaskResult& result : report.subtasks) {
    list.add("li", {},
             fmt::format("Subtask {} ({}): {}, {}/{}", result.number, result.subtask.constraint,
                         code_of(result.verdict), result.earned(), result.subtask.points));
  }
}

}  // namespace

std::string as_html(const StressReport& report, const std::string& rerun_command) {
  pugi::xml_document title;
  Element(title).add("title", {}, code_of(report.verdict) + ": " + report.program);

  pugi::xml_document page;
  const Element body = Element(page).add("body");
  body.add("h1", {}, code_of(report.verdict) + ": " + meaning_of(report.verdict));
  body.add("p", {{"class", "aside"}}, report.program + " on " + report.problem);
  for (const std::string_view line : lines_of(report.summary)) body.add("p", {}, line);
  for (const std::string& cause : report.explanation.causes) {
    body.add("p", {{"class", "cause"}}, "Cause: " + cause + ".");
  }
  for (const std::string& note : report.notes) body.add("p", {{"class", "cause"}}, note);
  add_preformatted(body, report.messages);
  add_explanation(body, report.explanation);
  if (report.shrunk) add_files(body, *report.shrunk, report.explanation.is_dialogue);
  add_score(body, report);
  body.add("h2", {}, "Run it again");
  add_preformatted(body, rerun_command);
  body.add("p", {{"class", "aside"}}, evidence_text(report));

  std::string style = resource("harness/report/report.css");
  for (const Figure& figure : report.explanation.figures) style += figure.style;
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
{}<style>
{}</style>
</head>
{}</html>
)",
                     text_of(title), style, text_of(page));
}

}  // namespace flipcheck
