// The numbers and strings that stand in the programs' sources. A modulus, a table's size or a
// keyword marks a place where a program changes its behaviour.
#pragma once

#include <string>
#include <vector>

#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// Both are sorted, with no repeats.
struct Literals {
  std::vector<Int> numbers{};
  /// Only those that a string of the spec has the letters for.
  std::vector<std::string> words{};
};

/// Reads any language alike, comments included: a wrong guess only costs a few cases.
Literals literals_in(const Spec& spec, const std::vector<std::string>& sources);

}  // namespace flipcheck::spec
