// A forked case is a chain of processes that wake each other, and a wake-up on another core can
// cost more than the case. So the chain is kept on one core.
#pragma once

#include <sched.h>

namespace flipcheck {

/// An `id` of 0 is this thread. It only saves time, so a refusal is no error.
inline void pin(pid_t id, int core) {
  cpu_set_t only{};
  CPU_SET(core, &only);
  sched_setaffinity(id, sizeof only, &only);
}

/// While one lives, this thread stays on `core`. So would any process that it started.
class Pinned {
 public:
  explicit Pinned(int core) {
    sched_getaffinity(0, sizeof before_, &before_);
    pin(0, core);
  }
  Pinned(const Pinned&) = delete;
  Pinned& operator=(const Pinned&) = delete;
  ~Pinned() { sched_setaffinity(0, sizeof before_, &before_); }

 private:
  cpu_set_t before_{};
};

}  // namespace flipcheck
