// Reads the command line.
#pragma once

#include "harness/cli/command.hpp"

namespace flipcheck::cli {

struct Tool {
  std::string purpose;
  std::string footer;
  std::vector<Command> commands;
};

/// Runs the command that `words` name, or prints help. Throws Error for a mistake in them.
ExitCode parse_and_run(const Tool& tool, std::vector<std::string> words);

}  // namespace flipcheck::cli
