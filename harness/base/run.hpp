// How a piece of code under test ended, whether it was a program or a function in a forked process.
#pragma once

#include <string>

namespace flipcheck {

/// How a process came to run a case, from the slowest way to the fastest.
enum class Start {
  fresh,
  /// As a copy of a server, which is the same program, stopped before it has seen any input.
  forked,
  /// In such a copy that has run other cases, and whose memory was restored after each.
  reused
};

struct Run {
  enum class End { exited, signalled, cpu_limit, idle_limit, memory_limit, output_limit };

  End end = End::exited;
  int code = 0;  // The exit code or the signal.
  std::string output{};
  /// Of a flood, only the start and the end are kept.
  std::string errors{};
  double cpu_seconds = 0;
  double peak_bytes = 0;
  Start started = Start::fresh;
  /// False if it cannot have made or changed a file.
  bool may_have_written = true;
  /// The type of the exception that ended it, where that looks like a plain exit with code 1, as
  /// in Python. It is empty for any other ending.
  std::string uncaught_exception{};

  [[nodiscard]] bool succeeded() const { return end == End::exited && code == 0; }
  [[nodiscard]] bool crashed() const {
    return end == End::signalled || (end == End::exited && code != 0);
  }
  [[nodiscard]] bool timed_out() const { return end == End::cpu_limit || end == End::idle_limit; }
};

/// "is killed by SIGSEGV (Segmentation fault)", "exits with code 3", "runs out of time".
std::string describe_ending(const Run& run);

}  // namespace flipcheck
