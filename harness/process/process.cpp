#include "harness/process/process.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <cstdlib>
#include <sstream>

#include "harness/base/descriptor.hpp"
#include "harness/base/machine.hpp"
#include "harness/base/stopwatch.hpp"
#include "harness/process/child.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/process/isolation.hpp"

namespace flipcheck {
namespace {

using End = Run::End;

/// A file, as on a judge: a program may read it, seek in it, close it or ignore it.
Descriptor file_holding(std::string_view input) {
  Descriptor file(memfd_create("input", MFD_CLOEXEC));
  if (!file.is_open() || !file.write_all(input)) fail_with_errno("cannot pass the input");
  lseek(file.number(), 0, SEEK_SET);
  return file;
}

double seconds_in(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

class Supervisor {
 public:
  Supervisor(const Launch& launch, std::string_view input)
      : launch_(launch),
        child_(launch, {file_holding(input).number(), out_.writer.number(), err_.writer.number()}),
        ended_(static_cast<int>(syscall(SYS_pidfd_open, child_.id(), 0))) {
    for (Pipe* const pipe : {&out_, &err_}) {
      pipe->writer = Descriptor();
      fcntl(pipe->reader.number(), F_SETFL, O_NONBLOCK);
    }
  }

  Run finish() {
    std::optional<End> stopped;
    while (!stopped && !child_.has_ended()) {
      check_interrupt();
      collect(ended_.is_open() ? kCheckMilliseconds : 1);
      stopped = limit_passed();
    }
    const Child::Ending ending = child_.finish();
    // A pipe holds at most 1 MiB, and a stray that is spared for now must not keep us here.
    for (int reads = 0; reads < 20 && collect(0);) ++reads;

    run_.cpu_seconds = seconds_in(ending.usage.ru_utime) + seconds_in(ending.usage.ru_stime);
    run_.code = WIFSIGNALED(ending.status) ? WTERMSIG(ending.status) : WEXITSTATUS(ending.status);
    run_.end = stopped ? *stopped : end_of(ending);
    return std::move(run_);
  }

 private:
  static constexpr int kCheckMilliseconds = 10;

  /// Waits for output or for the end. True if there was output.
  bool collect(int milliseconds) {
    std::array<pollfd, 3> watched{{{out_.reader.number(), POLLIN, 0},
                                   {err_.reader.number(), POLLIN, 0},
                                   {ended_.number(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), milliseconds);
    if (watched[0].revents != 0 && !out_.reader.read_into(run_.output)) out_.reader = Descriptor();
    if (watched[1].revents != 0 && !err_.reader.read_into(run_.errors)) err_.reader = Descriptor();
    constexpr std::size_t kKept = 16384;
    if (run_.errors.size() > 3 * kKept) {
      run_.errors.replace(kKept, run_.errors.size() - 2 * kKept, "\n...\n");
    }
    return watched[0].revents != 0 || watched[1].revents != 0;
  }

  [[nodiscard]] bool too_large(double resident_bytes) const {
    return launch_.resident != 0 && resident_bytes > static_cast<double>(launch_.resident);
  }

  std::optional<End> limit_passed() {
    if (run_.output.size() > launch_.output) return End::output_limit;
    const double now = clock_.seconds();
    if (now - checked_at_ < kCheckMilliseconds / 1000.0) return std::nullopt;
    checked_at_ = now;
    const Child::Usage usage = child_.usage();
    if (too_large(usage.resident_bytes)) return End::memory_limit;
    if (usage.cpu_seconds > launch_.cpu_seconds) return End::cpu_limit;
    if (now > launch_.wall_seconds) return End::wall_limit;
    return std::nullopt;
  }

  [[nodiscard]] End end_of(const Child::Ending& ending) const {
    const bool signalled = WIFSIGNALED(ending.status);
    if (run_.output.size() > launch_.output || (signalled && run_.code == SIGXFSZ)) {
      return End::output_limit;
    }
    // A child's peak includes ours, so it says something only when it is higher.
    const double peak = static_cast<double>(ending.usage.ru_maxrss) * 1024;
    if (too_large(peak) && peak > 1.05 * peak_resident_memory()) return End::memory_limit;
    if (run_.cpu_seconds > launch_.cpu_seconds) return End::cpu_limit;
    return signalled ? End::signalled : End::exited;
  }

  const Launch& launch_;
  Pipe out_;
  Pipe err_;
  Child child_;
  Descriptor ended_;  // Readable once it has ended. Older kernels lack it, and are polled.
  Stopwatch clock_;
  double checked_at_ = 0;
  Run run_;
};

bool is_program(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

Run run(const Launch& launch, std::string_view input) {
  check_interrupt();
  return Supervisor(launch, input).finish();
}

std::string describe_crash(const Run& run) {
  if (run.end == End::signalled) return "is killed by " + describe_signal(run.code);
  return fmt::format("exits with code {}", run.code);
}

std::optional<fs::path> find_program(const std::string& name) {
  if (name.find('/') != std::string::npos) {
    return is_program(name) ? std::optional(fs::absolute(name)) : std::nullopt;
  }
  const char* const path = std::getenv("PATH");
  std::istringstream folders(path != nullptr ? path : "/usr/bin:/bin");
  for (std::string folder; std::getline(folders, folder, ':');) {
    if (is_program(fs::path(folder) / name)) return fs::absolute(fs::path(folder) / name);
  }
  return std::nullopt;
}

std::string require_program(const std::string& name, std::string_view package) {
  if (const auto path = find_program(name)) return *path;
  throw Error(fmt::format("{} is needed, and is not on PATH. On Debian: apt-get install {}", name,
                          package));
}

}  // namespace flipcheck
