#include "harness/process/watch.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <utility>

#include "harness/process/channel.hpp"

namespace flipcheck {
namespace {

constexpr int kLookMilliseconds = 10;

}  // namespace

std::string take_exception_from(std::string& errors) {
  using std::string_view_literals::operator""sv;
  constexpr std::string_view kMark = "\0flipcheck-exception:"sv;
  const std::size_t start = errors.rfind(kMark);
  const std::size_t end = start == std::string::npos ? start : errors.find('\0', start + 1);
  if (end == std::string::npos) return "";
  std::string name = errors.substr(start + kMark.size(), end - start - kMark.size());
  errors.erase(start, end + 1 - start);
  return name;
}

bool Watch::until(int ended) {
  std::array<pollfd, 4> watched{{{ended, POLLIN, 0},
                                 {streams_.terminal.number(), POLLIN, 0},
                                 {streams_.errors.reader.number(), POLLIN, 0},
                                 {STDIN_FILENO, POLLIN, 0}}};
  for (bool first = true; !stopped_; first = false) {
    // Most cases end within a moment, and their errors fit the pipe: one wake-up will do.
    poll(watched.data(), first ? 1 : watched.size(), first ? 2 : kLookMilliseconds);
    if (watched[0].revents != 0) return true;
    if (watched[1].revents != 0) read_terminal();
    if (watched[2].revents != 0) read_errors();
    if (watched[3].revents != 0) throw Channel::Closed();
    if (clock_.seconds() - looked_at_ >= kLookMilliseconds / 1000.0) look();
  }
  return false;
}

bool Watch::read_terminal() {
  const bool more = streams_.terminal.is_open() && streams_.terminal.read_into(run_.output);
  if (run_.output.size() > limits_.output_mib * kMebibyte) stopped_ = Run::End::output_limit;
  return more;
}

void Watch::read_output() {
  struct stat file = {};
  if (streams_.terminal.is_open() || fstat(streams_.output.number(), &file) != 0) return;
  // Python and Java ignore the signal, so it is the file's size that shows the limit.
  const auto size = static_cast<std::size_t>(file.st_size);
  if (size >= largest_file_under(limits_)) {
    stopped_ = Run::End::output_limit;
    run_.code = SIGXFSZ;
  }
  run_.output.resize(size);
  for (std::size_t done = 0; done < size;) {
    const ssize_t part =
        pread(streams_.output.number(), &run_.output[done], size - done, static_cast<off_t>(done));
    if (part <= 0) fail_with_errno("cannot read a program's output");
    done += part;
  }
  if (size > 0) streams_.discard_output();
}

bool Watch::read_errors() {
  constexpr std::size_t kKept = 16384;
  const bool more = streams_.errors.reader.read_into(run_.errors);
  if (run_.errors.size() > 3 * kKept) {
    run_.errors.replace(kKept, run_.errors.size() - 2 * kKept, "\n...\n");
  }
  return more;
}

void Watch::look() {
  const Ids roots = roots_();
  const Usage usage = usage_of(roots);

  // The wall clock never counts against a program, only the looks that find it asleep. On a busy
  // or throttled machine it is runnable, and however long a pause is, it is one look.
  const double since = std::min(clock_.seconds() - looked_at_, 3 * kLookMilliseconds / 1000.0);
  looked_at_ = clock_.seconds();
  if (!usage.runnable) asleep_seconds_ += usage.blocked ? since / 20 : since;

  // Several processes can share pages, and just after a vfork two of them show the same memory.
  const auto most = static_cast<double>(limits_.memory_mib * kMebibyte);
  double resident = usage.resident_bytes;
  if (usage.processes > 1) {
    if (resident > most) resident = unshared_bytes_of(roots);
    resident = std::min(resident, std::exchange(last_resident_, resident));
  }
  run_.peak_bytes = std::max(run_.peak_bytes, resident);
  run_.cpu_seconds = std::max(run_.cpu_seconds, earlier_seconds_ + usage.cpu_seconds);

  if (run_.cpu_seconds + asleep_seconds_ > limits_.idle_limit_seconds()) {
    stopped_ = Run::End::idle_limit;
  }
  if (run_.cpu_seconds > limits_.seconds) stopped_ = Run::End::cpu_limit;
  if (resident > most) stopped_ = Run::End::memory_limit;
}

Run Watch::finish(int status, double cpu_seconds, double peak_bytes) {
  while (read_terminal() || read_errors()) {
  }
  const bool signalled = WIFSIGNALED(status);
  run_.code = signalled ? WTERMSIG(status) : WEXITSTATUS(status);
  read_output();
  run_.uncaught_exception = take_exception_from(run_.errors);
  run_.cpu_seconds = std::max(run_.cpu_seconds, earlier_seconds_ + cpu_seconds);
  cost_ += run_.cpu_seconds - earlier_seconds_ + asleep_seconds_;
  run_.peak_bytes = std::max(run_.peak_bytes, peak_bytes);

  run_.end = signalled ? Run::End::signalled : Run::End::exited;
  if (signalled && run_.code == SIGXFSZ) run_.end = Run::End::output_limit;
  if (run_.cpu_seconds > limits_.seconds) run_.end = Run::End::cpu_limit;
  if (run_.peak_bytes > static_cast<double>(limits_.memory_mib * kMebibyte)) {
    run_.end = Run::End::memory_limit;
  }
  run_.end = stopped_.value_or(run_.end);
  return std::move(run_);
}

}  // namespace flipcheck
