// All the cases that a spec gives: enumerated, generated and extreme.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "harness/engine/case.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// What is known of a problem besides its spec.
struct Hints {
  /// A validator, which may ask more than the spec does. It is empty if there is none.
  std::function<bool(const std::string& input)> admits{};
  /// The texts of the programs under test, whose numbers and strings are worth trying.
  std::vector<std::string> sources{};
};

/// A run uses all of these. The benchmark of the search turns each off, to see what it is worth.
struct Techniques {
  bool enumerate = true;
  bool relate = true;
  bool literals = true;
  bool pack = true;
  bool grow = true;
};

/// Throws Error if the spec cannot be met.
Cases cases_of(const std::shared_ptr<const Spec>& spec, const Hints& hints = {},
               const Techniques& techniques = {});

}  // namespace flipcheck::spec
