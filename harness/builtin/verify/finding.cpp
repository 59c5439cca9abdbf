#include "harness/builtin/verify/finding.hpp"

#include <fmt/format.h>

#include <sstream>

#include "harness/base/text.hpp"
#include "harness/engine/shrink.hpp"
#include "reference/lines.hpp"

namespace flipcheck {
namespace {

constexpr double kShrinkSeconds = 5;

std::string tidied(const Problem& problem, const std::string& input) {
  std::istringstream in(input);
  try {
    return problem.tidy(in);
  } catch (const reference::InputError&) {
    return input;
  }
}

std::string described(const Outcome& outcome) {
  switch (outcome.kind) {
    case Outcome::Kind::answered: return "answers";
    case Outcome::Kind::refused: return "refuses line " + printable(outcome.text);
    case Outcome::Kind::died: break;
  }
  return outcome.text;
}

}  // namespace

std::optional<Finding> shrunk_finding(const Problem& problem, const Case& test,
                                      const std::optional<Style>& style) {
  const Case original{test.name, style ? restyled(test.input, *style) : test.input, test.answer};
  const auto first = find_difference(problem, original, Isolation::each_solver);
  if (!first) return std::nullopt;

  Finding finding{problem.id, test.name, original.input, *first};
  const auto still_fails = [&](const std::string& input) {
    if (!problem.is_quick(input)) return false;
    const auto found = find_difference(problem, {"", input}, Isolation::each_solver);
    if (!found || found->solver != first->solver || found->got.kind != first->got.kind) {
      return false;
    }
    finding.input = input;
    finding.difference = *found;
    return true;
  };

  // The plain spelling is the clearest, if the fault is not in reading the others.
  const std::string plain = tidied(problem, test.input);
  if (is_valid(problem, plain) && (plain == original.input || still_fails(plain))) {
    shrink(problem, plain, still_fails, kShrinkSeconds);
    return finding;
  }
  if (style) {
    const auto fails_restyled = [&](const std::string& input) {
      return still_fails(restyled(input, *style));
    };
    shrink(problem, test.input, fails_restyled, kShrinkSeconds);
  }
  shrink_bytes(finding.input, still_fails, kShrinkSeconds);
  return finding;
}

void save(Finding& finding, const fs::path& folder) {
  finding.saved_as = folder / (finding.problem + ".in");
  write_file(finding.saved_as, finding.input);
  const auto save_answer = [&](const Outcome& outcome, const std::string& ending) {
    const fs::path path = folder / (finding.problem + ending);
    if (outcome.kind == Outcome::Kind::answered) return write_file(path, outcome.text);
    fs::remove(path);
  };
  save_answer(finding.difference.expected, ".ans");
  save_answer(finding.difference.got, ".out");
}

std::string rerun_command(const Finding& finding) {
  return fmt::format("{} verify {} {}", shell_quoted(finding.program), finding.problem,
                     shell_quoted(finding.saved_as.string()));
}

std::string as_text(const Finding& finding) {
  const auto& [solver, expected, got] = finding.difference;
  const std::string oracle = solver == "reference" ? "the stored answer" : "the reference";
  std::string text = fmt::format("{}: {} differs from {} on {}.\n\nSmallest input found:\n{}\n",
                                 finding.problem, solver, oracle, printable(finding.origin),
                                 indented(abridged(printable(finding.input), 40)));
  const bool both_answer = expected.kind == got.kind && got.kind == Outcome::Kind::answered;
  if (!both_answer) {
    text += fmt::format("  {:10} {}\n  {:10} {}\n\n", "expected", described(expected), solver,
                        described(got));
  }
  text += as_text(explain(find_problem(finding.problem), finding.input, expected.text,
                          both_answer ? got.text : expected.text));
  if (finding.saved_as.empty()) return text;
  return text + fmt::format("\nRerun: {}\n", printable(rerun_command(finding)));
}

}  // namespace flipcheck
