// A started program, and everything that it starts.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <array>

#include "harness/process/process.hpp"

namespace flipcheck {

class Child {
 public:
  /// `streams` become its standard input, output and error. Throws Error if it cannot start.
  Child(const Launch& launch, const std::array<int, 3>& streams);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  [[nodiscard]] pid_t id() const { return id_; }
  [[nodiscard]] bool has_ended() const;

  struct Usage {
    double cpu_seconds = 0;
    double resident_bytes = 0;
  };
  /// Of the program and its living descendants.
  [[nodiscard]] Usage usage() const;

  struct Ending {
    int status = 0;
    rusage usage{};
  };
  /// Kills the program, if it still runs, and whatever it left behind.
  Ending finish();

 private:
  pid_t id_ = 0;
  bool finished_ = false;
};

}  // namespace flipcheck
