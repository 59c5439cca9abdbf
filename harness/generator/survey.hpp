// What a few trial runs tell of a generator.
#pragma once

#include <string>

#include "harness/generator/runner.hpp"

namespace flipcheck::generation {

struct Survey {
  /// The name of the file that it writes its input to, if any.
  std::string file;
  /// Whether it takes numbers from the stand-ins at all.
  bool draws = false;
  /// Whether it goes through a stream twice, as to count what it will print. Changing one of two
  /// such draws would give an input that it can never print.
  bool reuses_numbers = false;
  /// Whether its usual case may be too much for a brute force.
  bool is_large = false;
  /// Where it draws how much to print. Only these draws are ever biased: small values would repeat,
  /// which a generator may rightly count on not happening.
  Sites size_sites{};

  [[nodiscard]] bool can_steer() const { return draws && !reuses_numbers; }

  /// A case whose sizes are each among the lowest `cap` that the generator allows.
  [[nodiscard]] Recipe small_case(std::uint64_t seed, std::uint64_t cap) const {
    return {.seed = seed, .size_sites = size_sites, .cap = cap, .budget = 200'000};
  }
};

/// Throws Error if the generator does not work.
Survey survey_of(const GeneratorRunner& runner);

}  // namespace flipcheck::generation
