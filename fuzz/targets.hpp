// The fuzz targets, as values, so that libFuzzer, the corpus test and `explain` share them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/verify/checks.hpp"

namespace flipcheck::fuzz {

struct Target {
  std::string name;
  std::function<Fault(const std::string& bytes)> check;
  /// The shrunk judge input behind failing bytes. Null if the target has no judge format.
  std::function<std::optional<Failure>(const std::string& bytes)> difference = nullptr;
  /// Whose input that is.
  std::string problem{};
};

const std::vector<Target>& targets();

/// Throws Error if there is none of that name.
const Target& find_target(const std::string& name);

}  // namespace flipcheck::fuzz
