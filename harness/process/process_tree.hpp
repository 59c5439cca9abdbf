// Processes and their descendants, as /proc shows them.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <vector>

namespace flipcheck {

using Ids = std::vector<pid_t>;

Ids children_of(pid_t parent);

struct Usage {
  double cpu_seconds = 0;
  double resident_bytes = 0;
  int processes = 0;
  /// Whether any thread runs, or waits only for a core.
  bool runnable = false;
  /// Whether any waits for a disk.
  bool blocked = false;
};

/// Of these processes and their descendants.
Usage usage_of(const Ids& roots);

/// Resident memory with each shared page counted once. It is far slower to measure.
double unshared_bytes_of(const Ids& roots);

/// Kills and reaps every descendant of this process, which must be a subreaper, but the `spared`
/// children. Returns their CPU time.
double end_descendants(const Ids& spared);

}  // namespace flipcheck
