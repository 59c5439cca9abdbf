// The manual page and the shells' completions, from the commands' own definitions.
#pragma once

#include "harness/cli/parser.hpp"

namespace flipcheck::cli {

/// `flipcheck describe man|bash|zsh|fish`. The tool is asked for only when it runs.
Command describe_command(Tool (*tool)());

}  // namespace flipcheck::cli
