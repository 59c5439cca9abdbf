// A user's generator, made repeatable, and the way to shrink a failure through it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "harness/engine/shrinking.hpp"
#include "harness/toolchain/program.hpp"

namespace flipcheck {

/// Cheap to copy, and any thread may use it.
class Generator {
 public:
  using Samples = std::function<std::vector<std::string>()>;

  /// Builds it and tries it. In `arguments`, "{seed}" stands for a number below 2^31 that differs
  /// from case to case. With no arguments, the generator gets that number only if it needs it.
  /// Throws an Error that names the generator if it does not build or does not work.
  Generator(const Source& source, Words arguments);

  /// Throws an Error that names the generator, with its arguments and its standard error.
  [[nodiscard]] Case generate(std::uint64_t seed, std::uint64_t index) const;
  /// The same, but every case is small if the generator's sizes can be capped.
  [[nodiscard]] Case generate_small(std::uint64_t seed, std::uint64_t index) const;

  /// These replay the generator with changed draws. It may then print what it never would by
  /// chance, such as equal values, so a candidate that breaks what all `samples` obey is a guess.
  /// `samples` is empty where a validator or a spec vouches for each candidate.
  [[nodiscard]] std::vector<ShrinkPass> passes(Samples samples) const;

  /// What the user should know of how it is run.
  [[nodiscard]] std::vector<std::string> notes() const;

  /// The user's files that it is made from.
  [[nodiscard]] const std::vector<fs::path>& files() const;

 private:
  struct State;

  [[nodiscard]] Case generate(std::uint64_t seed, std::uint64_t index, bool small) const;

  std::shared_ptr<const State> state_;
};

}  // namespace flipcheck
