// The limits of an ICPC package, from problem.yaml and from the files that judges keep beside it.
#pragma once

#include "harness/problem/folders/yaml_file.hpp"

namespace flipcheck {

/// Every later version of the format is named for its year.
bool is_legacy(const YamlFile& problem);

/// Where the package stores no time limit, this sets the multiplier for a measured one.
void read_icpc_limits(const fs::path& folder, const YamlFile& problem, ProblemFiles& files);

}  // namespace flipcheck
