// What this process may use of the machine, and what processes have used.
#pragma once

#include <sys/resource.h>

#include <ctime>
#include <optional>
#include <string>
#include <vector>

namespace flipcheck {

/// The numbers of the cores that this process may run on.
std::vector<int> allowed_cores();

/// How many cores this process may run on, or fewer if its cgroup has a CPU quota.
int core_count();

/// Bytes that can be allocated and filled, given the free memory, `ulimit -v` and the cgroup.
double available_memory();

double cpu_seconds_in(const rusage& usage);
/// Returns nothing if the clock is gone, as a process's is once that has been reaped.
std::optional<double> seconds_on(clockid_t clock);
/// A file of /proc. It is empty if its process has gone.
std::string proc_file(const std::string& path);

}  // namespace flipcheck
