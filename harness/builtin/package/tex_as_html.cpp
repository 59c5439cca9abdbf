// Enough of TeX for the statements, as DOMjudge shows none that is not PDF, HTML or text.
#include <array>
#include <cctype>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/package/statement.hpp"

namespace flipcheck {
namespace {

struct Translation {
  std::string_view tex;
  std::string_view html;
  /// What the matching "}" becomes, if `tex` opens a group.
  std::string_view closing{};
};

constexpr std::array<Translation, 24> kTranslations{{
    {"\\section*{", "<h2>", "</h2>\n<p>"},
    {"\\texttt{", "<code>", "</code>"},
    {"\\emph{", "<em>", "</em>"},
    {"\\textbf{", "<b>", "</b>"},
    {"^{", "<sup>", "</sup>"},
    {"_{", "<sub>", "</sub>"},
    {"\\begin{itemize}", "<ul>"},
    {"\\end{itemize}", "</ul>\n<p>"},
    {"\\item", "<li>"},
    {"\n\n\\section*{", "\n<h2>", "</h2>\n<p>"},
    {"\n\n", "\n<p>"},
    {"\\times", "×"},
    {"\\le", "≤"},
    {"\\ge", "≥"},
    {"\\ne", "≠"},
    {"\\ldots", "…"},
    {"\\,", "&thinsp;"},
    {"~", "&nbsp;"},
    {"<", "&lt;"},
    {">", "&gt;"},
    {"\\#", "#"},
    {"\\%", "%"},
    {"\\&", "&amp;"},
    {"\\_", "_"},
}};

bool is_tex_letter(char c) { return std::isalpha(static_cast<unsigned char>(c)) != 0; }

/// \le must not match the start of \left.
const Translation* translation_at(std::string_view tex) {
  for (const Translation& known : kTranslations) {
    if (!tex.starts_with(known.tex)) continue;
    const std::string_view rest = tex.substr(known.tex.size());
    if (rest.empty() || !is_tex_letter(known.tex.back()) || !is_tex_letter(rest[0])) return &known;
  }
  return nullptr;
}

}  // namespace

std::string tex_as_html(std::string_view tex) {
  std::string html = "<p>";
  std::vector<std::string_view> closings;
  for (bool in_formula = false; !tex.empty();) {
    if (const Translation* const known = translation_at(tex)) {
      html += known->html;
      if (!known->closing.empty()) closings.push_back(known->closing);
      tex.remove_prefix(known->tex.size());
      continue;
    }
    const char c = tex[0];
    if (c == '$') {
      in_formula = !in_formula;
    } else if (c == '}' && !closings.empty()) {
      html += closings.back();
      closings.pop_back();
    } else if (contains("\\{}^_%&", {&c, 1})) {
      throw Error("statement.tex: cannot write \"" +
                  printable(tex.substr(0, tex.find_first_of(" \n"))) + "\" as HTML");
    } else if (in_formula && is_tex_letter(c)) {
      html += std::string("<i>") + c + "</i>";
    } else {
      html += c;
    }
    tex.remove_prefix(1);
  }
  return html;
}

}  // namespace flipcheck
