#include "harness/base/isolation.hpp"

#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <atomic>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <optional>
#include <vector>

#include "harness/base/machine.hpp"
#include "harness/base/threads.hpp"
#include "harness/base/work_clock.hpp"

namespace flipcheck {
namespace {

/// A child tells its parent here which Watchdog it is under. That takes no system call, so each
/// call of a function that takes nanoseconds can have its own.
struct Watch {
  std::atomic<std::uint64_t> changes;
  /// It is 0 outside a Watchdog.
  std::atomic<double> seconds;
};

/// It is null outside an isolated process.
Watch* own_watch = nullptr;

void set_watch(double seconds) {
  if (own_watch == nullptr) return;
  own_watch->changes.store(own_watch->changes + 1, std::memory_order_release);
  own_watch->seconds.store(seconds, std::memory_order_release);
}

class IsolatedProcess {
 public:
  explicit IsolatedProcess(const std::function<std::string()>& work) {
    std::fflush(nullptr);
    id_ = fork();
    if (id_ < 0) fail_with_errno("cannot start a process");
    if (id_ == 0) become_child(work);
    pipe_.writer = Descriptor();
  }

  Run wait() {
    Run run;
    std::optional<Run::End> overrun;
    for (pollfd result{pipe_.reader.number(), POLLIN, 0}; !overrun; overrun = look()) {
      if (poll(&result, 1, kLookMilliseconds) > 0 && !pipe_.reader.read_into(run.output)) break;
    }
    if (overrun) kill(id_, SIGKILL);
    int status = 0;
    rusage usage{};
    while (wait4(id_, &status, 0, &usage) < 0 && errno == EINTR) {
    }
    run.cpu_seconds = cpu_seconds_in(usage);
    WorkClock::charge(run.cpu_seconds);

    run.end = overrun.value_or(WIFSIGNALED(status) ? Run::End::signalled : Run::End::exited);
    run.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (run.end == Run::End::signalled &&
        (run.code == SIGKILL || run.code == SIGTERM || run.code == SIGXCPU)) {
      throw Error("a worker was killed from outside, perhaps for want of memory or by a ulimit");
    }
    return run;
  }

 private:
  static constexpr int kLookMilliseconds = 10;
  /// A process that waits for its own threads is asleep too, and on a busy machine they may get
  /// only this share of a core.
  static constexpr double kLeastShareOfACore = 0.2;

  [[noreturn]] void become_child(const std::function<std::string()>& work) {
    own_watch = watch_.get();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const rlimit no_core{0, 0};
    setrlimit(RLIMIT_CORE, &no_core);
    // The same fault is met many times over, and each sanitizer report would be the same.
    dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
    try {
      _exit(pipe_.writer.write_all(work()) ? 0 : 1);
    } catch (...) {
      _exit(1);
    }
  }

  /// Says which limit the child has passed under its present Watchdog, if any.
  std::optional<Run::End> look() {
    clockid_t clock{};
    if (clock_getcpuclockid(id_, &clock) != 0) return std::nullopt;
    const double used = seconds_on(clock).value_or(used_before_);
    const double limit = watch_->seconds;
    const std::uint64_t changes = watch_->changes;
    if (std::exchange(changes_, changes) != changes || limit == 0) {
      used_before_ = used;
      looks_asleep_ = 0;
      return std::nullopt;
    }
    if (used - used_before_ > limit) return Run::End::cpu_limit;
    // Looks are counted, and not seconds, so that a pause of both processes is no hang.
    if (!is_asleep()) return std::nullopt;
    WorkClock::charge(kLookMilliseconds / 1000.0);
    ++looks_asleep_;
    const double idle = looks_asleep_ * kLookMilliseconds / 1000.0;
    if (idle * kLeastShareOfACore > limit) return Run::End::idle_limit;
    return std::nullopt;
  }

  /// Whether it waits for something other than a core or the disk.
  [[nodiscard]] bool is_asleep() const {
    return proc_file("/proc/" + std::to_string(id_) + "/stat").find(") S ") != std::string::npos;
  }

  std::shared_ptr<Watch> watch_ = shared_with_children<Watch>();
  Pipe pipe_;
  pid_t id_ = 0;
  std::uint64_t changes_ = 0;
  double used_before_ = 0;
  int looks_asleep_ = 0;
};

}  // namespace

Watchdog::Watchdog(double seconds) { set_watch(seconds); }
Watchdog::~Watchdog() { set_watch(0); }

Run run_isolated(const std::function<std::string()>& work) { return IsolatedProcess(work).wait(); }

std::string describe_death(const Run& run) {
  if (!run.errors.empty()) return run.errors;
  if (run.timed_out()) return "hangs";
  return run.end == Run::End::signalled ? describe_ending(run)
                                        : "is stopped by an exception or a sanitizer";
}

void on_processes(int jobs, const std::function<void(int job)>& work,
                  const std::function<void()>& on_death) {
  std::vector<IsolatedProcess> children;
  children.reserve(jobs);
  for (int job = 0; job < jobs; ++job) {
    children.emplace_back([&] {
      work(job);
      return std::string();
    });
  }
  // A thread waits for each by its id: wait() for any would also take the user's own processes.
  on_threads(jobs, [&](int job) {
    try {
      if (!children[job].wait().succeeded()) on_death();
    } catch (const Error&) {
      on_death();
      throw;
    }
  });
}

}  // namespace flipcheck
