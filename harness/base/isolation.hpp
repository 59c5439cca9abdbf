// Runs code under test in forked processes, so that a crash or a hang is a result.
#pragma once

#include <sys/mman.h>

#include <functional>
#include <memory>
#include <string>

#include "harness/base/descriptor.hpp"
#include "harness/base/run.hpp"

namespace flipcheck {

/// Ends an isolated process that spends `seconds` of CPU time in this scope, or sleeps there for
/// five times as long. In any other process it does nothing.
class Watchdog {
 public:
  explicit Watchdog(double seconds);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();
};

/// The run's output is what `work` returns. An exception or a sanitizer's finding is exit code 1.
Run run_isolated(const std::function<std::string()>& work);

/// "hangs", "is killed by SIGSEGV (Segmentation fault)", for an isolated run that did not return.
std::string describe_death(const Run& run);

/// Calls `work(job)` in a process for each job, and `on_death()` here when one does not return.
/// Throws Error if one is killed from outside.
void on_processes(int jobs, const std::function<void(int job)>& work,
                  const std::function<void()>& on_death);

/// A value that stays shared after a fork.
template <class Value>
std::shared_ptr<Value> shared_with_children() {
  void* const memory =
      mmap(nullptr, sizeof(Value), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) fail_with_errno("cannot share memory");
  return {new (memory) Value{}, [](Value* value) { munmap(value, sizeof(Value)); }};
}

}  // namespace flipcheck
