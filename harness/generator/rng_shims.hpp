// Building a generator so that its random numbers come from flipcheck.
#pragma once

#include <memory>

#include "harness/toolchain/program.hpp"

namespace flipcheck::generator {

struct GeneratorProgram {
  enum class Control {
    none,
    /// Its runtime takes a seed.
    seed,
    /// It has the shims, which obey a DrawPlan.
    draws,
  };

  Program program;
  Control control = Control::none;
  /// They go before the generator's own.
  Words arguments{};
  std::shared_ptr<const ScratchFolder> files{};
};

/// Builds it with the shims if it can, and otherwise as it is. Throws CompileError if that fails
/// too.
GeneratorProgram build_generator(const Source& given);

}  // namespace flipcheck::generator
