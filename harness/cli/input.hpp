// Reading a judge input that the user names.
#pragma once

#include <functional>
#include <istream>
#include <string>

#include "harness/builtin/problem.hpp"

namespace flipcheck::cli {

/// Gives `read` the decoded file, and turns either side's refusal into "file:line: why".
void read_leniently(const std::string& path, const std::function<void(std::istream&)>& read);

/// The decoded text. The reference's parser sees it as it arrives, so bad input stops at once.
std::string read_judge_input(const Problem& problem, const std::string& path);

/// A solution is judged on what the statement promises, so `text` is spelled as that has it.
Case repaired_case(const Problem& problem, const std::string& path, const std::string& text,
                   int subtask);

}  // namespace flipcheck::cli
