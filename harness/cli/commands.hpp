// The commands. Each has a file, with its own options.
#pragma once

#include "harness/cli/command.hpp"

namespace flipcheck::cli {

Command stress_command();
Command spec_command();
Command gen_command();
Command validate_command();
Command list_command();
Command solve_command();
Command emit_command();
Command package_command();
Command kernel_command();
Command perft_command();
Command records_command();
Command analyse_command();
Command verify_command();

}  // namespace flipcheck::cli
