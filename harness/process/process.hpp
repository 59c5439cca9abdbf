// Runs another program under limits. This limits a program; it is no sandbox.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/base/files.hpp"

namespace flipcheck {

struct Launch {
  /// The first word is a path. No shell sees them.
  std::vector<std::string> words;
  /// Its working folder and TMPDIR; if empty, ours.
  fs::path folder{};
  /// "NAME=value", on top of ours.
  std::vector<std::string> environment{};
  double cpu_seconds = 120;
  double wall_seconds = 120;
  /// In bytes; 0 is no limit.
  std::size_t address_space = 0;
  std::size_t resident = 0;
  std::size_t output = 1024 * kMebibyte;
  /// Older sanitizers crash at random under the address randomisation of newer kernels.
  bool fixed_addresses = false;
};

struct Run {
  enum class End { exited, signalled, cpu_limit, wall_limit, memory_limit, output_limit };

  End end = End::exited;
  int code = 0;  // The exit code or the signal.
  std::string output;
  /// Of a flood, only the start and the end.
  std::string errors;
  double cpu_seconds = 0;

  [[nodiscard]] bool succeeded() const { return end == End::exited && code == 0; }
  [[nodiscard]] bool crashed() const {
    return end == End::signalled || (end == End::exited && code != 0);
  }
};

/// Any thread may call it. When it returns or throws, the program and its children are gone.
Run run(const Launch& launch, std::string_view input = "");

/// "is killed by SIGSEGV (Segmentation fault)", "exits with code 3".
std::string describe_crash(const Run& run);

/// Searches PATH, as a shell would.
std::optional<fs::path> find_program(const std::string& name);

/// Throws an Error that names the Debian package.
std::string require_program(const std::string& name, std::string_view package);

}  // namespace flipcheck
