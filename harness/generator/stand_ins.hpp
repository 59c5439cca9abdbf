// Building a generator so that its random numbers come from flipcheck.
#pragma once

#include <memory>

#include "harness/toolchain/program.hpp"

namespace flipcheck::generation {

struct GeneratorProgram {
  enum class Control {
    none,
    /// Its runtime takes a seed.
    seed,
    /// It has the stand-ins, which obey a Recipe.
    draws,
  };

  Program program;
  Control control = Control::none;
  /// They go before the generator's own.
  Words arguments{};
  std::shared_ptr<const ScratchFolder> files{};
};

/// With the stand-ins if it can, and otherwise as it is. Throws CompileError if that fails too.
GeneratorProgram build_generator(const Source& source);

}  // namespace flipcheck::generation
