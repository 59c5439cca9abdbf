// The layouts that a problem's folder may have. Each reader adds to `files`, and writes nothing.
#pragma once

#include "harness/problem/folders/folders.hpp"
#include "harness/problem/folders/samples.hpp"

namespace flipcheck {

/// The legacy format and 2025-09.
void read_icpc_package(const fs::path& folder, const GivenFiles& given, ProblemFiles& files);

void read_library_checker_problem(const fs::path& folder, ProblemFiles& files);

/// A contestant's folder, or an oj or a TIOJ package.
void read_work_folder(const SampleSearch& search, const GivenFiles& given, ProblemFiles& files);

}  // namespace flipcheck
