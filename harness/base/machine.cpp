#include "harness/base/machine.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <string>

namespace flipcheck {
namespace {

constexpr double kUnknown = std::numeric_limits<double>::infinity();

/// The figure after `label` in a file of the kernel's, which gives it in KiB.
double bytes_after(const std::string& label, const std::string& path) {
  std::ifstream file(path);
  double kibibytes = 0;
  for (std::string word; file >> word;) {
    if (word == label && file >> kibibytes) return kibibytes * 1024;
  }
  return kUnknown;
}

double number_in(const std::string& path) {
  double number = 0;
  return std::ifstream(path) >> number ? number : kUnknown;
}

/// In cores. A container can see far more of them than it may use.
double cpu_quota() {
  double quota = 0;
  double period = 0;
  if (std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period) return quota / period;
  quota = number_in("/sys/fs/cgroup/cpu/cpu.cfs_quota_us");
  period = number_in("/sys/fs/cgroup/cpu/cpu.cfs_period_us");
  return quota > 0 && period != kUnknown ? quota / period : kUnknown;
}

}  // namespace

int core_count() {
  cpu_set_t cores;
  const int visible = sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
  return static_cast<int>(std::min<double>(visible, std::ceil(cpu_quota())));
}

double available_memory() {
  rlimit address_space{};
  getrlimit(RLIMIT_AS, &address_space);
  const double mapped = bytes_after("VmSize:", "/proc/self/status");
  return std::min({bytes_after("MemAvailable:", "/proc/meminfo"),
                   static_cast<double>(address_space.rlim_cur) - (mapped == kUnknown ? 0 : mapped),
                   number_in("/sys/fs/cgroup/memory.max"),
                   number_in("/sys/fs/cgroup/memory/memory.limit_in_bytes")});
}

}  // namespace flipcheck
