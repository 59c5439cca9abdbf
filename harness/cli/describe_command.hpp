// The manual page and the shells' completions, from the commands' own definitions.
#pragma once

#include "harness/cli/parser.hpp"

namespace flipcheck::cli {

/// `flipcheck describe man|bash|zsh`. The tool includes this command, so `tool` is called only when
/// the command runs.
Command describe_command(Tool (*tool)());

}  // namespace flipcheck::cli
