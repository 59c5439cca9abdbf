// A user's generator, made repeatable, and the way to shrink a failure through it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "harness/engine/shrinking.hpp"
#include "harness/toolchain/program.hpp"

namespace flipcheck {

/// Cheap to copy, and any thread may use it.
class Generator {
 public:
  /// Builds it and tries it. In `arguments`, "{seed}" stands for a number below 2^31 that differs
  /// from case to case; with no arguments, the generator gets that number as its one argument.
  /// Throws an Error that names the generator if it does not build or does not work.
  Generator(const Source& source, Words arguments);

  /// Throws an Error that names the generator, with its arguments and its standard error.
  [[nodiscard]] Case generate(std::uint64_t seed, std::uint64_t index) const;

  /// Each of its candidates is an output of the generator.
  [[nodiscard]] ShrinkPass pass() const;

  /// What the user should know of how it is run.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
};

}  // namespace flipcheck
