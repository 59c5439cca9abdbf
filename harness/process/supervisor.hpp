// A supervisor runs programs for flipcheck, one at a time, and answers for all that they start.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string_view>

namespace flipcheck {

/// As argv[0], it makes a copy of this program a supervisor, with its channel on standard input.
inline constexpr std::string_view kSupervisorName = "flipcheck-supervisor";

/// How many servers each may have. The worker in slot n answers to n + 1, which must be below 32.
inline constexpr int kServerSlots = 16;

/// It is sent with a Launch and an input.
struct Order {
  /// Without one, the program runs in a fresh process.
  std::optional<int> slot{};
  bool restart_server = false;
  std::optional<int> core{};
};

/// It comes back with the Run.
struct ServerState {
  pid_t id = 0;
  pid_t worker = 0;
  /// False if the program cannot run in a server.
  bool usable = true;
  /// What the program took before the snapshot, which counts against each case.
  double cpu_seconds = 0;
  double peak_bytes = 0;
};

}  // namespace flipcheck
