#include "harness/process/isolation.hpp"

#include <fmt/format.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <cstring>
#include <memory>
#include <vector>

#include "harness/base/descriptor.hpp"
#include "harness/base/stopwatch.hpp"

namespace flipcheck {
namespace {

bool in_isolation = false;

void set_cpu_timer(double seconds) {
  if (!in_isolation) return;
  itimerval timer{};
  timer.it_value.tv_sec = static_cast<time_t>(seconds);
  setitimer(ITIMER_PROF, &timer, nullptr);
}

pid_t start_child(const std::function<void()>& work) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) fail_with_errno("cannot start a process");
  if (child > 0) return child;
  in_isolation = true;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  try {
    work();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    _exit(1);
  }
  _exit(0);
}

int wait_for(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status;
}

/// Counters that stay shared after a fork.
class SharedCounters {
 public:
  using Counter = std::atomic<std::uint64_t>;

  explicit SharedCounters(std::size_t size) : bytes_(size * sizeof(Counter)) {
    void* memory = mmap(nullptr, bytes_, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED) fail_with_errno("cannot share memory");
    counters_ = static_cast<Counter*>(memory);
    std::uninitialized_value_construct_n(counters_, size);
  }
  SharedCounters(const SharedCounters&) = delete;
  SharedCounters& operator=(const SharedCounters&) = delete;
  ~SharedCounters() { munmap(counters_, bytes_); }

  Counter& operator[](std::size_t index) const { return counters_[index]; }

 private:
  std::size_t bytes_;
  Counter* counters_ = nullptr;
};

}  // namespace

Watchdog::Watchdog(double seconds) { set_cpu_timer(seconds); }
Watchdog::~Watchdog() { set_cpu_timer(0); }

std::string describe_signal(int signal) {
  const char* const name = sigabbrev_np(signal);
  if (name == nullptr) return fmt::format("signal {}", signal);
  return fmt::format("SIG{} ({})", name, sigdescr_np(signal));
}

Isolated run_isolated(const std::function<std::string()>& work) {
  Pipe pipe;
  const pid_t child = start_child([&] {
    // A shrinker calls this many times, and each sanitizer report would be the same.
    const Descriptor nowhere(open("/dev/null", O_WRONLY));
    dup2(nowhere.number(), STDERR_FILENO);
    if (!pipe.writer.write_all(work())) fail_with_errno("cannot return a result");
  });
  pipe.writer = Descriptor();
  Isolated isolated;
  while (pipe.reader.read_into(isolated.result)) {
  }
  const int status = wait_for(child);
  if (WIFSIGNALED(status)) {
    const int signal = WTERMSIG(status);
    isolated.death = signal == SIGPROF ? "hangs" : "is killed by " + describe_signal(signal);
  } else if (status != 0) {
    isolated.death = "is stopped by an exception or a sanitizer";
  }
  return isolated;
}

Tally search_isolated(const Budget& budget, int jobs,
                      const std::function<bool(std::uint64_t)>& passes) {
  const SharedCounters totals(3);
  auto& next = totals[0];
  auto& done = totals[1];
  auto& stopped = totals[2];
  // One more than the case that a job is on, or 0. A job that fails or dies leaves it set.
  const SharedCounters unfinished(jobs);
  const Stopwatch clock;

  std::vector<pid_t> children;
  children.reserve(jobs);
  for (int job = 0; job < jobs; ++job) {
    children.push_back(start_child([&] {
      while (stopped == 0) {
        const std::uint64_t index = next++;
        if (!budget.allows(index, clock.seconds())) return;
        unfinished[job] = index + 1;
        ++done;
        if (!passes(index)) _exit(1);
        unfinished[job] = 0;
      }
    }));
  }
  while (!children.empty()) {
    int status = 0;
    const pid_t ended = wait(&status);
    if (ended < 0 && errno != EINTR) fail_with_errno("cannot wait for a process");
    if (std::erase(children, ended) != 0 && status != 0) stopped = 1;
  }

  Tally tally{done, std::nullopt};
  for (int job = 0; job < jobs; ++job) {
    const std::uint64_t mark = unfinished[job];
    if (mark != 0) tally.first_failure = std::min(mark - 1, tally.first_failure.value_or(mark));
  }
  return tally;
}

}  // namespace flipcheck
