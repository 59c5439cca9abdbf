// One side of a dialogue: a program that runs on another thread, behind two named pipes.
#pragma once

#include <poll.h>

#include <array>
#include <future>
#include <optional>
#include <stop_token>
#include <string>

#include "harness/base/descriptor.hpp"
#include "harness/base/stopwatch.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

/// A program's standard input. No method waits: what the pipe has no room for is kept as a backlog.
class InputPipe {
 public:
  explicit InputPipe(const fs::path& path);

  void send(std::string_view bytes);
  /// The program sees the end of its input after all that was sent.
  void close() { closing_ = true; }
  /// Moves as much of the backlog into the pipe as it has room for.
  void pump();
  /// Forgets all of the backlog but its first `most` bytes.
  void cut_backlog(std::size_t most);

  [[nodiscard]] bool is_closing() const { return closing_; }
  [[nodiscard]] std::size_t backlog() const { return pending_.size() - pumped_; }
  [[nodiscard]] std::size_t bytes_sent() const { return sent_; }
  /// How many of the bytes that were sent the program has yet to read.
  [[nodiscard]] std::size_t bytes_unread() const;
  [[nodiscard]] pollfd watch() const;

 private:
  /// This end is never read. It keeps SIGPIPE away, and the pipe's bytes until the program starts.
  Descriptor reader_;
  Descriptor writer_;
  std::string pending_;
  std::size_t pumped_ = 0;
  std::size_t sent_ = 0;
  bool closing_ = false;
};

class PipedProcess {
 public:
  /// Starts the program. The names of its pipes begin with `stem`.
  PipedProcess(Launch launch, const std::string& stem);
  /// Stops the program, if it still runs.
  ~PipedProcess() { stop_.request_stop(); }

  /// Returns what the program has written since the last call, without waiting.
  std::string listen();
  /// While it is held, its output is left in the pipe, so that it has to wait once that is full.
  void hold(bool held) { held_ = held; }
  /// Kills the program, unless it ends by itself first. The result then has this `end`, and code 0.
  void stop(Run::End end);
  /// What to wait for before listen() or pump() has more to do.
  [[nodiscard]] std::array<pollfd, 3> watch() const;

  InputPipe& input() { return input_; }
  /// The time since its output was closed.
  [[nodiscard]] const std::optional<Stopwatch>& silence() const { return silence_; }
  /// This is set once the program has ended, and listen() has returned all its output.
  [[nodiscard]] const std::optional<Run>& result() const { return result_; }

 private:
  /// This comes first, so that the pipes are closed before its destructor waits.
  std::future<std::optional<Run>> running_;
  std::stop_source stop_;
  Run::End end_if_stopped_ = Run::End::exited;
  InputPipe input_;
  Descriptor output_;
  /// This pipe reaches its end when the run does.
  Descriptor ended_;
  std::size_t output_limit_;
  std::size_t written_ = 0;
  bool held_ = false;
  std::optional<Stopwatch> silence_;
  std::optional<Run> result_;
};

}  // namespace flipcheck
