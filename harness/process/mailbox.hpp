// flipcheck's end of the memory that it shares with a supervisor's workers. See protocol.h.
#pragma once

#include <optional>
#include <string_view>

#include "harness/base/descriptor.hpp"
#include "harness/process/process.hpp"
#include "harness/process/protocol.h"

namespace flipcheck {

/// Writes a request's `words`. Returns their size, or 0 if they do not fit.
std::size_t write_words(const Launch& launch, const fs::path& folder, char* words);

class Mailbox {
 public:
  struct Answer {
    /// Nothing if the worker declined the case.
    std::optional<Run> run{};
    double cpu_seconds = 0;
    /// Whether the worker never answered. It must then be ended before any other is asked.
    bool lost = false;
  };

  Mailbox();
  Mailbox(const Mailbox&) = delete;
  Mailbox& operator=(const Mailbox&) = delete;
  ~Mailbox();

  [[nodiscard]] int file() const { return file_.number(); }

  /// The run's peak_bytes are only those that the case added to the snapshot. `check` is called now
  /// and then, and may throw.
  Answer ask(unsigned worker, const Launch& launch, std::string_view input, void (*check)());

 private:
  Descriptor file_;
  /// Null if the system refuses it, as under a tight `ulimit -f`. Every case is then declined.
  SharedMailbox* shared_ = nullptr;
};

}  // namespace flipcheck
