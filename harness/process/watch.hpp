// Collects a running program's output, and holds it to its limits.
#pragma once

#include <functional>

#include "harness/base/stopwatch.hpp"
#include "harness/process/process_tree.hpp"
#include "harness/process/spawn.hpp"

namespace flipcheck {

/// flipcheck's launchers name an uncaught exception on standard error, between zero bytes, as that
/// reaches us however a program was started. This removes the mark, and returns the name.
std::string take_exception_from(std::string& errors);

class Watch {
 public:
  /// `roots` lists the processes that, with their descendants, are the program. The seconds that
  /// it runs or sleeps are added to `cost`.
  Watch(const Limits& limits, const Streams& streams, double& cost, std::function<Ids()> roots)
      : limits_(limits), streams_(streams), cost_(cost), roots_(std::move(roots)) {}

  /// Counts what the program took before it was forked.
  void count_earlier(double cpu_seconds, double peak_bytes) {
    earlier_seconds_ = run_.cpu_seconds = cpu_seconds;
    run_.peak_bytes = peak_bytes;
  }

  /// Returns true once `ended` is readable, or false at a limit. Throws Channel::Closed if
  /// flipcheck hangs up.
  bool until(int ended);

  /// Once all of the program's processes are gone. The figures are the kernel's exact ones, which
  /// also catch a limit that was passed between two looks.
  Run finish(int status, double cpu_seconds, double peak_bytes);

 private:
  bool read_terminal();
  void read_output();
  bool read_errors();
  void look();

  const Limits& limits_;
  const Streams& streams_;
  double& cost_;
  std::function<Ids()> roots_;
  Run run_;
  std::optional<Run::End> stopped_;
  Stopwatch clock_;
  double earlier_seconds_ = 0;
  double looked_at_ = 0;
  double asleep_seconds_ = 0;
  double last_resident_ = 0;
};

}  // namespace flipcheck
