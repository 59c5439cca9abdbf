#include "harness/builtin/package/statement.hpp"

#include <fmt/format.h>

#include <pugixml.hpp>
#include <sstream>

#include "harness/base/text.hpp"
#include "harness/builtin/package/solutions.hpp"

namespace flipcheck {
namespace {

constexpr std::string_view kStatementPage = R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>{0}</title>
<style>
body {{ font-family: serif; line-height: 1.4; max-width: 45em; margin: 2em auto; padding: 0 1em }}
pre {{ border: 1px solid; padding: 0.5em; overflow-x: auto }}
code {{ white-space: pre }}
</style>
</head>
<body>
<h1>{0}</h1>
{1}{2}</body>
</html>
)";

std::string tex_escaped(std::string_view text) {
  std::string tex;
  for (const char c : text) {
    switch (c) {
      case '\\': tex += "\\textbackslash{}"; break;
      case '~': tex += "\\textasciitilde{}"; break;
      case '^': tex += "\\textasciicircum{}"; break;
      case '<': tex += "\\textless{}"; break;
      case '>': tex += "\\textgreater{}"; break;
      default: tex.append(contains("#$%&_{}", {&c, 1}) ? "\\" : "") += c;
    }
  }
  return tex;
}

std::string html_escaped(const std::string& text) {
  pugi::xml_document document;
  document.append_child(pugi::node_pcdata).set_value(text.c_str());
  std::ostringstream html;
  document.print(html, "", pugi::format_raw);
  return html.str();
}

std::string scoring_section(const Problem& problem) {
  std::string rows;
  for (int number = 1; const Subtask& subtask : problem.subtasks) {
    rows += fmt::format("{} & {} & {} \\\\\n", number++, subtask.points,
                        tex_escaped(subtask.constraint));
  }
  return "\\section*{Scoring}\n\\begin{tabular}{rrl}\nSubtask & Points & Constraint \\\\\n" + rows +
         "\\end{tabular}\n\n";
}

std::string statement_body(const Problem& problem, Scoring scoring) {
  return fmt::format("{}\n{}\\section*{{Limits}}\n{} s and {} MiB for each test.\n",
                     corpus_text(problem.id, "statement", ".tex"),
                     scoring == Scoring::by_subtask ? scoring_section(problem) : "",
                     problem.limits.seconds, problem.limits.memory_mib);
}

}  // namespace

std::string tex_statement(const Problem& problem, Scoring scoring) {
  const std::string title = tex_escaped(problem.title);
  // The legacy tools take the name from the statement, and from this comment if it holds TeX.
  const std::string plain =
      title == problem.title ? "" : "%% plainproblemname: " + problem.title + "\n";
  return fmt::format("\\problemname{{{}}}\n{}\n{}", title, plain, statement_body(problem, scoring));
}

std::string html_statement(const Problem& problem, const std::vector<Test>& tests) {
  std::string samples;
  for (int number = 0; const Test& test : tests) {
    if (!test.sample) continue;
    samples += fmt::format(
        "<h2>Sample input {0}</h2>\n<pre>{1}</pre>\n<h2>Sample output {0}</h2>\n<pre>{2}</pre>\n",
        ++number, html_escaped(test.input), html_escaped(test.answer));
  }
  return fmt::format(kStatementPage, html_escaped(problem.title),
                     tex_as_html(statement_body(problem, Scoring::pass_fail)), samples);
}

}  // namespace flipcheck
