// Runs another program under limits. This limits a program; it is no sandbox.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/files.hpp"
#include "harness/base/run.hpp"

namespace flipcheck {

using Words = std::vector<std::string>;

/// Each is for a program and all that it starts.
struct Limits {
  /// Of CPU time.
  double seconds = 120;
  /// Resident. The stack may grow to it.
  int memory_mib = 4096;
  int output_mib = 1024;
  /// Of CPU time and sleep together; 0 stands for a little over `seconds`. Waiting for a core, or
  /// for a paused machine, never counts.
  double idle_limit = 0;

  [[nodiscard]] double idle_limit_seconds() const {
    return idle_limit > 0 ? idle_limit : 1.5 * seconds + 0.5;
  }
};

struct Launch {
  /// The first word is a path. No shell sees them.
  Words words;
  Limits limits{};
  /// Its working folder and TMPDIR; if empty, ours.
  fs::path folder{};
  /// "NAME=value", on top of ours.
  Words environment{};
  /// Named pipes in place of the input and the collected output, for a dialogue. The caller holds
  /// their other ends open before the run starts.
  fs::path input_pipe{};
  fs::path output_pipe{};
  /// Standard output is a terminal, so that C and Python write each line at once.
  bool terminal = false;
  /// Older sanitizers crash at random under the address randomisation of newer kernels.
  bool fixed_addresses = false;
  /// If set, the run is a copy of this server, which stands for all of `words` but the last
  /// `arguments`. It gets its own folder, input and limits, but the server's environment.
  Words server{};
  int arguments = 0;
  /// Whether that copy may be one that has run other cases.
  bool reusable = false;
  /// A compiler is not, so that a build in the background takes nothing from a search's budget.
  bool is_charged_to_work_clock = true;
};

/// Any thread may call it. When it returns or throws, the program and its children are gone.
/// Throws Error if the program cannot be started.
Run run(const Launch& launch, std::string_view input = "");

/// While one lives, this thread's runs use no server.
class FreshProcesses {
 public:
  FreshProcesses();
  FreshProcesses(const FreshProcesses&) = delete;
  FreshProcesses& operator=(const FreshProcesses&) = delete;
  ~FreshProcesses();
};

/// What run() throws once it has been cancelled. It is no Error, so nothing takes it for a failure.
struct Cancelled {};

/// While one lives, a request to `stop` ends this thread's run, or its build, with Cancelled.
class CancelScope {
 public:
  explicit CancelScope(std::stop_token stop);
  CancelScope(const CancelScope&) = delete;
  CancelScope& operator=(const CancelScope&) = delete;
  ~CancelScope();

 private:
  std::stop_token outer_;
};

/// Searches PATH, as a shell would.
std::optional<fs::path> find_program(const std::string& name);

/// Throws an Error that names the Debian package.
std::string require_program(const std::string& name, std::string_view package);

/// Every main() that leads to run() calls this first. run() starts this same program again to
/// watch over others, and in that copy this never returns.
void supervise_if_asked(char** argv);

}  // namespace flipcheck
