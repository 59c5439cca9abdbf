// What this process may use of the machine.
#pragma once

namespace flipcheck {

/// Those that it may run on, or fewer under a CPU quota.
int core_count();

/// Bytes that can be allocated and filled, given the free memory, `ulimit -v` and the cgroup.
double available_memory();

}  // namespace flipcheck
