// Makes inputs that keep to a spec. The bytes depend on the spec, the recipe and the choices alone.
#pragma once

#include <string>

#include "harness/spec/generate/lookahead.hpp"
#include "harness/spec/generate/recipe.hpp"

namespace flipcheck::spec {

class Generator {
 public:
  /// Keeps a reference. Throws Error if even the smallest input is too long.
  explicit Generator(const Spec& spec);

  /// Throws Error, naming the limit in the way, if many tries all come to nothing.
  [[nodiscard]] std::string generate(Choices& choices, Recipe recipe) const;

 private:
  const Spec& spec_;
  Lookahead lookahead_;
};

}  // namespace flipcheck::spec
