// The corpus's solutions. Each wrong one is an edit of its problem's solution.cpp:
//
//   verdict: WA
//   why: It never looks up and to the left.
//   - text that stands once in the base, over one or more lines
//   + what takes its place
//
// `score:` gives the points that it still earns. One dialect of a problem can keep its solution and
// its statement as edits too, with `from:` naming the other.
#pragma once

#include <string>
#include <vector>

namespace flipcheck {

struct WrongSolution {
  std::string name;
  std::string verdict;
  int score = 0;
  std::string source;
};

/// corpus/<problem>/<stem><ending>, or the result of <stem>.edit where that stands in for it.
std::string corpus_text(const std::string& problem, const std::string& stem,
                        const std::string& ending);

std::vector<WrongSolution> wrong_solutions(const std::string& problem);

}  // namespace flipcheck
