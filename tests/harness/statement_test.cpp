// Names and statements reach a package's YAML, TeX and HTML as the text that they are.
#include "harness/builtin/package/statement.hpp"

#include <gtest/gtest.h>

#include "harness/base/error.hpp"
#include "harness/base/text.hpp"

namespace flipcheck {
namespace {

TEST(Statement, ATitleStaysText) {
  Problem problem = find_problem("yinyang");
  problem.title = R"(<b> "A": 100% \ #1 & {x_2})";
  const Folder folder = domjudge_layout(problem, {});
  EXPECT_TRUE(
      folder.files.at("problem.yaml").starts_with(R"(name: "<b> \"A\": 100% \\ #1 & {x_2}")"));
  EXPECT_TRUE(folder.files.at("problem_statement/problem.en.tex")
                  .starts_with(R"(\problemname{\textless{}b\textgreater{} "A": 100\% )"
                               R"(\textbackslash{} \#1 \& \{x\_2\}})"));
  EXPECT_TRUE(contains(folder.files.at("problem.html"), "<h1>&lt;b&gt; "));
  EXPECT_TRUE(contains(folder.files.at("problem.html"), "#1 &amp; {x_2}</h1>"));
}

TEST(Statement, TexBecomesHtmlOrIsRefused) {
  EXPECT_EQ(tex_as_html("$1 \\le N < 2^{8}$ \\texttt{\\#}\n\nb"),
            "<p>1 ≤ <i>N</i> &lt; 2<sup>8</sup> <code>#</code>\n<p>b");
  EXPECT_THROW(tex_as_html("$\\left($"), Error);
}

}  // namespace
}  // namespace flipcheck
