// The commands, each of which returns its exit code or throws Error.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/base/machine.hpp"

namespace flipcheck::cli {

enum ExitCode { kAllWell = 0, kWrong = 1, kCannotDo = 2 };

/// Everything that the command line can say. Each command reads what it takes.
struct Arguments {
  std::string problem;
  std::string file = "-";
  std::vector<std::string> files;
  bool json = false;
  int jobs = core_count();
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> cases;
  std::optional<double> seconds;
  int subtask = 0;
  std::string out = "flipcheck-out";
  std::string destination;

  std::string with = "impl";
  bool exhaustive = false;
  bool simd = false;
  std::string shape;
  std::optional<int> games;

  std::string source;
  std::vector<std::string> command;
  std::string input;
  std::string junit;
  bool no_sanitize = false;
  std::optional<double> time_limit;
  std::optional<int> memory_limit;
  std::optional<int> output_limit;

  int depth = 0;
  std::string size;
  std::optional<std::uint64_t> shuffle;

  std::string format;
  bool force = false;
  std::string flags;

  [[nodiscard]] std::vector<std::string> files_or_standard_input() const {
    return files.empty() ? std::vector<std::string>{"-"} : files;
  }
};

ExitCode list(const Arguments& arguments);
ExitCode solve(const Arguments& arguments);
ExitCode emit(const Arguments& arguments);
ExitCode gen(const Arguments& arguments);
ExitCode validate(const Arguments& arguments);
ExitCode verify(const Arguments& arguments);
ExitCode stress(const Arguments& arguments);
ExitCode perft(const Arguments& arguments);
ExitCode analyse(const Arguments& arguments);
ExitCode package(const Arguments& arguments);
ExitCode records(const Arguments& arguments);
ExitCode kernel(const Arguments& arguments);

}  // namespace flipcheck::cli
