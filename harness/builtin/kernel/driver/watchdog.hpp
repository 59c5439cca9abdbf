// The driver's guards: against a call that never returns, and an instruction that the CPU lacks.
#pragma once

#include <fcntl.h>
#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstring>
#include <ctime>

#include "harness/builtin/kernel/driver/exchange.hpp"

namespace flipcheck::kernel {

inline Exchange* exchange = nullptr;
inline std::atomic<std::uint64_t> steps{0};
inline clockid_t main_thread_clock;

/// Only the main thread writes it, so no locked instruction need slow the calls that are timed.
inline void note_progress() {
  steps.store(steps.load(std::memory_order_relaxed) + 1, std::memory_order_relaxed);
}

inline double seconds_on(clockid_t clock) {
  timespec now{};
  clock_gettime(clock, &now);
  return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

inline bool main_thread_sleeps() {
  std::array<char, 128> status{};
  const int file = open("/proc/self/stat", O_RDONLY | O_CLOEXEC);
  const bool known = read(file, status.data(), status.size() - 1) > 0;
  close(file);
  // Without /proc, the wall clock is all that can end a wait.
  return !known || std::strstr(status.data(), ") S ") != nullptr;
}

/// Counts the time that one step spends running or asleep, and never its wait for a core.
inline void* watch_progress(void* /*unused*/) {
  constexpr double kTick = 0.01;
  double stalled = 0;
  double used = 0;
  for (std::uint64_t seen = 0; stalled <= exchange->call_limit;) {
    usleep(static_cast<useconds_t>(kTick * 1e6));
    const double before = used;
    used = seconds_on(main_thread_clock);
    stalled += std::max(used - before, main_thread_sleeps() ? kTick : 0);
    if (steps != seen) stalled = 0;
    seen = steps;
    exchange->slowest_seconds = std::max(exchange->slowest_seconds, stalled);
  }
  exchange->hung = true;
  _exit(1);
}

/// Compilers write __builtin_trap() as an instruction that is illegal on purpose.
inline bool is_trap([[maybe_unused]] const unsigned char* code) {
#if defined(__x86_64__) || defined(__i386__)
  if (code[0] == 0x67) ++code;  // A prefix, which clang's sanitizers put before ud1.
  return code[0] == 0x0f && (code[1] == 0x0b || code[1] == 0xb9 || code[1] == 0xff);
#else
  return false;  // It raises SIGTRAP there.
#endif
}

inline void on_illegal_instruction(int signal, siginfo_t* info, void* /*context*/) {
  const bool from_the_cpu = info->si_code > 0;
  exchange->lacks_instruction =
      from_the_cpu && !is_trap(static_cast<const unsigned char*>(info->si_addr));
  std::raise(signal);
}

/// A run's stack may grow to its memory limit, which endless recursion takes long to reach, and
/// which every thread of an engine would reserve.
inline void limit_stacks() {
  constexpr rlim_t kStack = rlim_t{64} << 20;
  rlimit limit{};
  getrlimit(RLIMIT_STACK, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, kStack);
  setrlimit(RLIMIT_STACK, &limit);
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, limit.rlim_cur);
  pthread_setattr_default_np(&attributes);
}

inline bool start_guards() {
  limit_stacks();
  struct sigaction action = {};
  action.sa_sigaction = on_illegal_instruction;
  action.sa_flags = static_cast<int>(SA_SIGINFO | SA_RESETHAND);
  pthread_t watchdog{};
  return sigaction(SIGILL, &action, nullptr) == 0 &&
         pthread_getcpuclockid(pthread_self(), &main_thread_clock) == 0 &&
         pthread_create(&watchdog, nullptr, watch_progress, nullptr) == 0;
}

}  // namespace flipcheck::kernel
