// The layouts that a problem's folder may have. Each reader adds to `files`, and writes nothing.
#pragma once

#include "harness/problem/folders/folders.hpp"

namespace flipcheck {

/// The legacy format and 2025-09.
void read_icpc_package(const fs::path& folder, const GivenFiles& given, ProblemFiles& files);

void read_library_checker_problem(const fs::path& folder, ProblemFiles& files);

/// oj and TIOJ have no file for the limits, so `flipcheck package` states them in its README.
void read_stated_limits(const fs::path& readme, ProblemFiles& files);

/// NAME.in, each with the first of NAME.ans and NAME.out that is there.
std::vector<TestFile> tests_in(const fs::path& folder);

}  // namespace flipcheck
