// Checks that leave no case out, and checks below the judge formats.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/verify/finding.hpp"

namespace flipcheck {

struct Sweep {
  std::string name;
  std::uint64_t cases = 0;
  std::string summary{};
  std::optional<std::uint64_t> valid_inputs{};
  /// What is wrong, and a judge input that shows it, if there is one.
  std::optional<std::string> fault{};
  std::optional<Finding> finding{};
};

struct SweepPlan {
  std::vector<std::string> problems;
  Sweep (*run)(std::uint64_t seed, int jobs);
};

Sweep sweep_lines(std::uint64_t seed, int jobs);
Sweep sweep_perft(std::uint64_t seed, int jobs);
Sweep sweep_grids(std::uint64_t seed, int jobs);
Sweep sweep_rectangles(std::uint64_t seed, int jobs);

inline const std::vector<SweepPlan>& sweep_plans() {
  static const std::vector<SweepPlan> plans{{{"othello", "uva220", "replay"}, sweep_lines},
                                            {{"othello", "uva220", "replay"}, sweep_perft},
                                            {{"yinyang"}, sweep_rectangles},
                                            {{"yinyang"}, sweep_grids}};
  return plans;
}

}  // namespace flipcheck
