#include "harness/process/peer.hpp"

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

}  // namespace

InputPipe::InputPipe(const fs::path& path)
    : reader_(open_pipe(path, O_RDONLY)), writer_(open_pipe(path, O_WRONLY)) {}

void InputPipe::send(std::string_view bytes) {
  if (!closing_) pending_ += bytes;
}

void InputPipe::pump() {
  if (!pending_.empty()) {
    const ssize_t size = write(writer_.number(), pending_.data() + sent_, pending_.size() - sent_);
    sent_ += std::max<ssize_t>(size, 0);
    if (sent_ < pending_.size()) return;
    pending_.clear();
    sent_ = 0;
  }
  if (closing_) writer_ = Descriptor();
}

bool InputPipe::is_drained() const {
  int unread = 0;
  return pending_.empty() && ioctl(reader_.number(), FIONREAD, &unread) == 0 && unread == 0;
}

pollfd InputPipe::watch() const { return {pending_.empty() ? -1 : writer_.number(), POLLOUT, 0}; }

Peer::Peer(Launch launch, const std::string& stem)
    : input_(stem + ".in"),
      output_(open_pipe(stem + ".out", O_RDONLY)),
      output_limit_(launch.limits.output_mib * kMebibyte) {
  launch.input_pipe = stem + ".in";
  launch.output_pipe = stem + ".out";
  Pipe ending;
  ended_ = std::move(ending.reader);
  running_ = std::async(
      std::launch::async, [launch](Descriptor /*closed_on_return*/) { return run(launch); },
      std::move(ending.writer));
}

std::array<pollfd, 3> Peer::watch() const {
  return {{{output_.number(), POLLIN, 0}, {ended_.number(), POLLIN, 0}, input_.watch()}};
}

std::string Peer::listen() {
  std::array<pollfd, 3> state = watch();
  poll(state.data(), state.size(), 0);
  const bool over = state[1].revents != 0;
  std::string bytes;
  if (state[0].revents != 0 && !output_.read_into(bytes)) stop_listening();
  while (over && output_.read_into(bytes)) {
  }
  written_ += bytes.size();
  if (over || written_ > output_limit_) stop_listening();
  if (over) {
    ended_ = Descriptor();
    result_ = running_.get();
    if (written_ > output_limit_) result_->end = Run::End::output_limit;
  }
  return bytes;
}

void Peer::stop_listening() {
  if (!silence_) silence_.emplace();
  output_ = Descriptor();
}

}  // namespace flipcheck
