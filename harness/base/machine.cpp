#include "harness/base/machine.hpp"

#include <sched.h>
#include <sys/resource.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <limits>
#include <string>

#include "harness/base/descriptor.hpp"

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

/// The cgroup's quota in cores. A container can see far more cores than it may use.
double cpu_quota() {
  double quota = 0;
  double period = 0;
  return std::ifstream("/sys/fs/cgroup/cpu.max") >> quota >> period ? quota / period : kUnknown;
}

}  // namespace

std::vector<int> allowed_cores() {
  cpu_set_t allowed{};
  sched_getaffinity(0, sizeof allowed, &allowed);
  std::vector<int> cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &allowed)) cores.push_back(core);
  }
  return cores;
}

int core_count() {
  const auto allowed = static_cast<double>(allowed_cores().size());
  return static_cast<int>(std::max(1.0, std::min(allowed, std::ceil(cpu_quota()))));
}

double available_memory() {
  rlimit address_space{};
  getrlimit(RLIMIT_AS, &address_space);
  const double mapped = bytes_after("VmSize:", "/proc/self/status");
  return std::min({bytes_after("MemAvailable:", "/proc/meminfo"),
                   static_cast<double>(address_space.rlim_cur) - (mapped == kUnknown ? 0 : mapped),
                   number_in("/sys/fs/cgroup/memory.max")});
}

double cpu_seconds_in(const rusage& usage) {
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

std::optional<double> seconds_on(clockid_t clock) {
  timespec time{};
  if (clock_gettime(clock, &time) != 0) return std::nullopt;
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

std::string proc_file(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  std::string text;
  while (file.is_open() && file.read_into(text)) {
  }
  return text;
}

}  // namespace flipcheck
