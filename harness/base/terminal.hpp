// Colour and progress, which appear only on a terminal.
#pragma once

#include <mutex>
#include <string>
#include <string_view>

#include "harness/base/stopwatch.hpp"

namespace flipcheck {

enum class Colour { red = 31, green = 32, yellow = 33, bold = 1 };

/// Coloured if standard output is a terminal and NO_COLOR is not set.
std::string painted(std::string_view text, Colour colour);

/// Writes a line to standard error, if it can: there is nowhere to report that it cannot.
void warn(std::string_view line);

/// A bar on standard error. Off a terminal, long work gets a plain line every ten seconds.
class Progress {
 public:
  explicit Progress(std::string label) : label_(std::move(label)) {}
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// `share` is from 0 to 1. Any thread may call it.
  void update(double share, std::string_view detail = "");

 private:
  std::string label_;
  std::mutex mutex_;
  Stopwatch clock_;
  double shown_at_ = 0;
};

}  // namespace flipcheck
