// One side of a dialogue: a program that runs on another thread, behind two named pipes.
#pragma once

#include <poll.h>

#include <array>
#include <future>
#include <optional>
#include <string>

#include "harness/base/descriptor.hpp"
#include "harness/base/stopwatch.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

/// A program's standard input. Nothing here ever waits.
class InputPipe {
 public:
  explicit InputPipe(const fs::path& path);

  void send(std::string_view bytes);
  /// The end of the input comes after all that was sent.
  void close() { closing_ = true; }
  /// Writes what the pipe has room for.
  void pump();

  [[nodiscard]] bool is_closing() const { return closing_; }
  /// Whether the program has read all that was sent.
  [[nodiscard]] bool is_drained() const;
  [[nodiscard]] pollfd watch() const;

 private:
  /// Never read. It keeps SIGPIPE away, and what is in the pipe until the program opens it.
  Descriptor reader_;
  Descriptor writer_;
  std::string pending_;
  std::size_t sent_ = 0;
  bool closing_ = false;
};

class Peer {
 public:
  /// Starts it. The pipes' names begin with `stem`.
  Peer(Launch launch, const std::string& stem);

  /// What it has written since the last call, without waiting.
  std::string listen();
  /// Its next write ends it.
  void stop_listening();
  /// What to wait for before listen() or pump() has more to do.
  [[nodiscard]] std::array<pollfd, 3> watch() const;

  InputPipe& input() { return input_; }
  /// Runs from when its output was closed.
  [[nodiscard]] const std::optional<Stopwatch>& silence() const { return silence_; }
  /// Once it has ended, and listen() has given all its output.
  [[nodiscard]] const std::optional<Run>& result() const { return result_; }

 private:
  /// First, so that the pipes are closed before its destructor waits.
  std::future<Run> running_;
  InputPipe input_;
  Descriptor output_;
  /// Reaches its end when the run does.
  Descriptor ended_;
  std::size_t output_limit_;
  std::size_t written_ = 0;
  std::optional<Stopwatch> silence_;
  std::optional<Run> result_;
};

}  // namespace flipcheck
