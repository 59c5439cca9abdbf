// What this process may use of the machine.
#pragma once

#include <vector>

namespace flipcheck {

/// The numbers of the cores that this process may run on.
std::vector<int> allowed_cores();

/// How many cores this process may run on, or fewer if its cgroup has a CPU quota.
int core_count();

/// Bytes that can be allocated and filled, given the free memory, `ulimit -v` and the cgroup.
double available_memory();

}  // namespace flipcheck
