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

/// Contents by relative path.
using Folder = std::map<std::string, std::string>;

/// `format` is icpc, oj or tioj.
Folder lay_out(const Problem& problem, const std::vector<Test>& tests, const std::string& format);

/// Writes the whole folder or nothing. One that holds files is replaced only if `force` is set.
/// Returns its absolute path.
fs::path write_folder(const fs::path& destination, const Folder& files, bool force);

}  // namespace flipcheck
