// Example inputs, and ways to put them to both sides.
#pragma once

#include <gtest/gtest.h>

#include <istream>
#include <string>
#include <vector>

#include "fuzz/trickle.hpp"
#include "harness/builtin/verify/compare.hpp"

namespace flipcheck {

inline std::string repeated(const std::string& text, std::size_t times) {
  std::string all;
  for (; times > 0; --times) all += text;
  return all;
}

inline std::string in_quotes(const std::string& text) { return '"' + text + '"'; }

inline const std::string kEmptyRows = repeated("--------\n", 3);
inline const std::string kOpeningBoard = kEmptyRows + "---WB---\n---BW---\n" + kEmptyRows;

/// The reference and every solver, each also reading through a pipe that trickles.
inline std::vector<Solver> every_reader(const std::string& problem_id) {
  const Problem& problem = find_problem(problem_id);
  std::vector<Solver> readers = problem.solvers;
  readers.push_back({"reference", problem.reference});
  for (const std::size_t step : {0, 1, 3, 40000}) {
    readers.push_back({"in steps of " + std::to_string(step),
                       [&problem, step](std::istream& in, std::ostream& out) {
                         Trickle pipe({std::istreambuf_iterator<char>(in), {}}, step);
                         std::istream slowly(&pipe);
                         default_solver(problem)(slowly, out);
                       }});
  }
  return readers;
}

inline void expect_outcome(const std::string& problem, const std::string& input,
                           const flipcheck::Run& expected) {
  for (const Solver& reader : every_reader(problem)) {
    const flipcheck::Run got = outcome_of(reader.solve, input);
    EXPECT_TRUE(same_outcome(got, expected))
        << reader.name << " on:\n"
        << input.substr(0, 300) << "\ngives: " << got.output.substr(0, 300)
        << "\nnot: " << expected.output.substr(0, 300);
  }
}

inline void expect_answer(const std::string& problem, const std::string& input,
                          const std::string& answer) {
  expect_outcome(problem, input, {.output = answer});
}

/// `refusal` is "line: message".
inline void expect_refusal(const std::string& problem, const std::string& input,
                           const std::string& refusal) {
  expect_outcome(problem, input, {.code = kRefused, .output = refusal});
}

}  // namespace flipcheck
