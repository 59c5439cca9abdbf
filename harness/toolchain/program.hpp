// A contestant's solution, built as a judge would build it.
#pragma once

#include <string>
#include <vector>

#include "harness/builtin/problem.hpp"
#include "harness/toolchain/build_cache.hpp"

namespace flipcheck {

struct Program {
  enum class Memory {
    address_space,
    /// For runtimes that reserve far more than they use: the JVM, sanitizers, Go, Node.
    resident,
    /// A command, until a trial shows which of the two it can start under.
    unknown
  };

  std::vector<std::string> words;
  Memory memory = Memory::address_space;
  /// What a runtime needs beyond a heap that it limits by itself.
  int runtime_mib = 0;
  /// A command keeps the user's working folder, as its arguments may be relative paths.
  bool in_scratch_folder = true;
};

enum class Variant { plain, sanitized, without_freopen };

/// Only C and C++ have the variants other than plain.
bool is_c_or_cpp(const fs::path& source);

/// Throws CompileError for the source's faults, and Error for a missing compiler or file.
Program build_program(const fs::path& source, const Limits& limits,
                      Variant variant = Variant::plain);

Program command_program(std::vector<std::string> words);

}  // namespace flipcheck
