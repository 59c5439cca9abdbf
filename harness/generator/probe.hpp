// What a few trial runs tell of a generator.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/generator/runner.hpp"

namespace flipcheck::generator {

struct Traits {
  /// The name of the file that it writes its input to, if any.
  std::string file;
  /// Whether it takes numbers from the shims at all.
  bool draws = false;
  /// Whether it goes through a stream twice, as to count what it will print. Changing one of two
  /// such draws would give an input that it can never print.
  bool reuses_numbers = false;
  /// Whether its usual case may be too much for a brute force.
  bool is_large = false;
  /// The search overrides no other draws: small values would repeat, and a generator may rightly
  /// count on that not happening.
  std::vector<SizeSite> size_sites{};

  [[nodiscard]] bool can_replay() const { return draws && !reuses_numbers; }

  /// A case whose sizes are each among about the lowest `cap` that the generator allows.
  [[nodiscard]] DrawPlan small_case(std::uint64_t seed, std::uint64_t cap) const {
    return {.seed = seed, .size_sites = size_sites, .cap = cap, .budget = 200'000};
  }
};

/// Throws Error if the generator does not work.
Traits probe(const GeneratorRunner& runner);

/// An argument may mean anything, such as a largest value. So this adds a seed only if the
/// generator needs one: without it, it fails or always prints the same.
GeneratorRunner seeded_if_needed(const GeneratorRunner& bare);

}  // namespace flipcheck::generator
