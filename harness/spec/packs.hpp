// Inputs that hold hundreds of tiny tests, for a spec of the form `t=...; t*{ ... }`. Starting a
// program costs far more than a tiny test does.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/spec/enumerate/enumerator.hpp"
#include "harness/spec/generate/generator.hpp"

namespace flipcheck::spec {

/// Whether the input is a count and then that many tests, and nothing else. Rows of a few numbers
/// look the same and are seldom independent, so they count only if the count has a name such as t.
bool holds_tests(const Spec& spec);

/// Any thread may call it.
class Packs {
 public:
  /// Keeps references. The spec must hold tests.
  Packs(const Spec& spec, const Generator& generator);

  /// Even numbers give the enumerated tests, in order, while they last. Others give random ones.
  std::string at(Choices& choices, std::uint64_t number);

 private:
  std::optional<std::string> enumerated(std::uint64_t number);

  const Spec& spec_;
  const Generator& generator_;
  std::uint64_t tests_in_a_pack_;
  /// Walks the inputs that have one test.
  Enumerator single_tests_;
};

}  // namespace flipcheck::spec
