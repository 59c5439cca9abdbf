// Reading a built-in problem's input from a file that the user names.
#pragma once

#include <functional>
#include <istream>
#include <string>

#include "harness/builtin/problem.hpp"

namespace flipcheck {

/// Gives `read` the decoded file, and turns either side's refusal into "file:line: why".
void read_leniently(const std::string& path, const std::function<void(std::istream&)>& read);

/// The decoded text. The reference's parser sees it as it arrives, so bad input stops at once.
std::string read_judge_input(const Problem& problem, const std::string& path);

/// `text`, respelled exactly as the statement has it, since a solution may rely on that spelling.
Case repaired_case(const Problem& problem, const std::string& path, const std::string& text,
                   int subtask);

}  // namespace flipcheck
