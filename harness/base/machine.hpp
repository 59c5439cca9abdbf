// What this process may use of the machine.
#pragma once

namespace flipcheck {

int core_count();

/// Bytes that can be allocated and filled, given the free memory, `ulimit -v` and the cgroup.
double available_memory();

/// The most that this process has held resident, in bytes.
double peak_resident_memory();

}  // namespace flipcheck
