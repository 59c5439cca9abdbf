// What this process may use of the machine.
#pragma once

#include <vector>

namespace flipcheck {

/// The numbers of those that it may run on.
std::vector<int> allowed_cores();

/// As many as it may run on, or fewer under a CPU quota.
int core_count();

/// Bytes that can be allocated and filled, given the free memory, `ulimit -v` and the cgroup.
double available_memory();

}  // namespace flipcheck
