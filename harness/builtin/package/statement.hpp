// A problem's statement, from its corpus's statement.tex and its title, subtasks and limits.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "harness/builtin/package/package.hpp"

namespace flipcheck {

enum class Scoring { pass_fail, by_subtask };

/// Without the samples, which the ICPC tools add.
std::string tex_statement(const Problem& problem, Scoring scoring);

/// A page that stands alone, with the samples among `tests`.
std::string html_statement(const Problem& problem, const std::vector<Test>& tests);

/// Knows paragraphs, \section*, itemize, \texttt, \emph, \textbf and formulas with a few signs.
/// Throws Error for any other command.
std::string tex_as_html(std::string_view tex);

}  // namespace flipcheck
