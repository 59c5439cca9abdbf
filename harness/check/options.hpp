// The command line of a test program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine/case.hpp"

namespace flipcheck::check {

struct Options {
  std::string program{};
  /// It is empty for all of them.
  std::string check{};
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> cases{};
  double seconds = 1;
  std::optional<double> time_limit{};
  /// The files that were named, and those in the folders that were. If any was, only these run.
  std::optional<std::vector<Case>> given{};
};

/// Returns nothing once it has printed the help. Throws Error for a faulty option or file.
std::optional<Options> options_in(int argc, char** argv);

}  // namespace flipcheck::check
