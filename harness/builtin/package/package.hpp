// Test data for a judge, in the layouts that judges read.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/builtin/problem.hpp"

namespace flipcheck {

struct Test {
  std::string label;  // Letters, digits and dashes.
  std::string input;
  std::string answer{};
  bool sample = false;
};

/// The same tests every time, samples first. With subtasks, they are in the judge's order.
std::vector<Test> tests_for(const Problem& problem);

/// Both are by path within the folder.
struct Folder {
  std::map<std::string, std::string> files{};
  /// Symbolic links, each to one of `files`.
  std::map<std::string, std::string> links{};

  void add_test(const std::string& stem, const char* answer_ending, const Test& test) {
    files[stem + ".in"] = test.input;
    files[stem + answer_ending] = test.answer;
  }
};

Folder icpc_layout(const Problem& problem, const std::vector<Test>& tests);
Folder icpc_2025_layout(const Problem& problem, const std::vector<Test>& tests);
Folder domjudge_layout(const Problem& problem, const std::vector<Test>& tests);
Folder oj_layout(const Problem& problem, const std::vector<Test>& tests);
Folder tioj_layout(const Problem& problem, const std::vector<Test>& tests);

/// Writes the whole folder or nothing. One that holds files is replaced only if `force` is set.
/// Returns its absolute path.
fs::path write_folder(const fs::path& destination, const Folder& contents, bool force);

/// The same for a zip of a folder without links. Its bytes depend on no clock or time zone.
fs::path write_zip(const fs::path& destination, const Folder& contents, bool force);

}  // namespace flipcheck
