#include "harness/base/machine.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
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

}  // namespace

int core_count() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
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

double peak_resident_memory() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) * 1024;
}

}  // namespace flipcheck
