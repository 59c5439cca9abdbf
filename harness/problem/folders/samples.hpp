// Finding the tests in a contestant's folder, wherever an editor or a tool has put them.
#pragma once

#include <string>
#include <vector>

#include "harness/problem/problem_files.hpp"

namespace flipcheck {

struct SampleSearch {
  fs::path folder;
  /// The solution's source. It is empty for a command.
  fs::path source;
  /// Whether the user named the folder as the problem's, so that any NAME.in in it is a test.
  bool is_named = false;
};

/// Sets the tests, and the limits that are kept with them. It only reads, as editors rewrite their
/// files. Returns what it took and from where, as in "2 tests from test/".
std::vector<std::string> read_samples(const SampleSearch& search, ProblemFiles& files);

/// Returns x.in with x.ans or x.out as its answer, if one of them stands beside it.
TestFile test_at(const fs::path& input);

}  // namespace flipcheck
