// Builds an engine author's files into one program, with driver/driver.cpp.
#pragma once

#include <string>
#include <vector>

#include "harness/builtin/kernel/calls.hpp"
#include "harness/process/process.hpp"

namespace flipcheck::kernel {

struct KernelFiles {
  /// Sources, objects and libraries.
  Words paths;
  /// For the compiler and the linker. They are split at spaces outside quotes.
  std::string flags;
};

/// Whether the file is an object, a library or assembly.
bool is_machine_code(const fs::path& file);

/// The command that compiles `source`, up to its name. The build and the prover share it.
Words compiler_with_flags(const KernelFiles& files, const fs::path& source);

/// Makes `folder`/driver. Throws Error if the files do not build, or if they define one of
/// flipcheck's functions where the driver cannot reach it.
void build_driver(const KernelFiles& files, const fs::path& folder);

}  // namespace flipcheck::kernel
