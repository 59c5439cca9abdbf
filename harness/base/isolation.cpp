#include "harness/base/isolation.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>

#include <csignal>
#include <vector>

#include "harness/base/threads.hpp"

namespace flipcheck {
namespace {

bool in_isolation = false;

void set_cpu_timer(double seconds) {
  if (!in_isolation) return;
  itimerval timer{};
  timer.it_value.tv_sec = static_cast<time_t>(seconds);
  setitimer(ITIMER_PROF, &timer, nullptr);
}

pid_t start_isolated(const std::function<void()>& work) {
  std::fflush(nullptr);
  const pid_t child = fork();
  if (child < 0) fail_with_errno("cannot start a process");
  if (child > 0) return child;
  in_isolation = true;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  const rlimit no_core{0, 0};
  setrlimit(RLIMIT_CORE, &no_core);
  // The same fault is met many times over, and each sanitizer report would be the same.
  dup2(open("/dev/null", O_WRONLY | O_CLOEXEC), STDERR_FILENO);
  try {
    work();
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

Run ending_of(pid_t child) {
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (!WIFSIGNALED(status)) return {.code = WEXITSTATUS(status)};
  const int signal = WTERMSIG(status);
  if (signal == SIGKILL || signal == SIGTERM || signal == SIGXCPU) {
    throw Error("a worker was killed from outside, perhaps for want of memory or by a ulimit");
  }
  return {signal == SIGPROF ? Run::End::cpu_limit : Run::End::signalled, signal};
}

}  // namespace

Watchdog::Watchdog(double seconds) { set_cpu_timer(seconds); }
Watchdog::~Watchdog() { set_cpu_timer(0); }

Run run_isolated(const std::function<std::string()>& work) {
  Pipe pipe;
  const pid_t child = start_isolated([&] {
    if (!pipe.writer.write_all(work())) fail_with_errno("cannot return a result");
  });
  pipe.writer = Descriptor();
  std::string result;
  while (pipe.reader.read_into(result)) {
  }
  Run run = ending_of(child);
  run.output = std::move(result);
  return run;
}

std::string describe_death(const Run& run) {
  if (!run.errors.empty()) return run.errors;
  if (run.timed_out()) return "hangs";
  return run.end == Run::End::signalled ? describe_ending(run)
                                        : "is stopped by an exception or a sanitizer";
}

void on_processes(int jobs, const std::function<void(int job)>& work,
                  const std::function<void()>& on_death) {
  std::vector<pid_t> children(jobs);
  for (int job = 0; job < jobs; ++job) children[job] = start_isolated([&] { work(job); });
  // A thread waits for each by its id: wait() for any would also take the user's own processes.
  on_threads(jobs, [&](int job) {
    try {
      if (!ending_of(children[job]).succeeded()) on_death();
    } catch (const Error&) {
      on_death();
      throw;
    }
  });
}

}  // namespace flipcheck
