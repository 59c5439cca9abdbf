#include "harness/process/piped_process.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>

#include <algorithm>

namespace flipcheck {
namespace {

Descriptor open_pipe(const fs::path& path, int access) {
  mkfifo(path.c_str(), 0600);  // If this fails, so does opening it.
  Descriptor end(open(path.c_str(), access | O_NONBLOCK | O_CLOEXEC));
  if (!end.is_open()) fail_with_errno("cannot make the pipe " + path.string());
  return end;
}

std::optional<Run> run_unless_stopped(const Launch& launch, const std::stop_token& stop,
                                      Descriptor /*closed_on_return*/) try {
  const CancelScope scope(stop);
  return run(launch);
} catch (const Cancelled&) {
  return std::nullopt;
}

}  // namespace

InputPipe::InputPipe(const fs::path& path)
    : reader_(open_pipe(path, O_RDONLY)), writer_(open_pipe(path, O_WRONLY)) {
  // What is in the pipe cannot be taken back, so the pipe is as small as a pipe can be.
  fcntl(writer_.number(), F_SETPIPE_SZ, 1);
}

void InputPipe::send(std::string_view bytes) {
  if (closing_) return;
  pending_ += bytes;
  sent_ += bytes.size();
}

void InputPipe::pump() {
  if (backlog() > 0) {
    pumped_ += std::max<ssize_t>(write(writer_.number(), pending_.data() + pumped_, backlog()), 0);
  }
  if (pumped_ >= backlog()) pending_.erase(0, std::exchange(pumped_, 0));
  if (closing_ && backlog() == 0) writer_ = Descriptor();
}

void InputPipe::cut_backlog(std::size_t most) {
  const std::size_t excess = backlog() - std::min(backlog(), most);
  pending_.resize(pending_.size() - excess);
  sent_ -= excess;
}

std::size_t InputPipe::bytes_unread() const {
  int in_pipe = 0;
  ioctl(reader_.number(), FIONREAD, &in_pipe);
  return backlog() + in_pipe;
}

pollfd InputPipe::watch() const { return {backlog() > 0 ? writer_.number() : -1, POLLOUT, 0}; }

PipedProcess::PipedProcess(Launch launch, const std::string& stem)
    : input_(stem + ".in"),
      output_(open_pipe(stem + ".out", O_RDONLY)),
      output_limit_(launch.limits.output_mib * kMebibyte) {
  launch.input_pipe = stem + ".in";
  launch.output_pipe = stem + ".out";
  Pipe ending;
  ended_ = std::move(ending.reader);
  running_ = std::async(std::launch::async, run_unless_stopped, std::move(launch),
                        stop_.get_token(), std::move(ending.writer));
}

void PipedProcess::stop(Run::End end) {
  end_if_stopped_ = end;
  stop_.request_stop();
}

std::array<pollfd, 3> PipedProcess::watch() const {
  return {
      {{held_ ? -1 : output_.number(), POLLIN, 0}, {ended_.number(), POLLIN, 0}, input_.watch()}};
}

std::string PipedProcess::listen() {
  std::array<pollfd, 3> state = watch();
  poll(state.data(), state.size(), 0);
  const bool over = state[1].revents != 0;
  std::string bytes;
  const bool closed = state[0].revents != 0 && !output_.read_into(bytes);
  while (over && output_.read_into(bytes)) {
  }
  written_ += bytes.size();
  const bool floods = written_ > output_limit_;
  if (floods) stop(Run::End::output_limit);
  if (!silence_ && (closed || over || floods)) {
    silence_.emplace();
    output_ = Descriptor();
  }
  if (over) {
    ended_ = Descriptor();
    result_ = running_.get().value_or(Run{.end = end_if_stopped_});
    if (floods) result_->end = Run::End::output_limit;
  }
  return bytes;
}

}  // namespace flipcheck
