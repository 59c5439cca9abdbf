// Checks that leave no case out, and checks below the judge formats.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/verify/checks.hpp"

namespace flipcheck {

struct Sweep {
  std::string name;
  std::uint64_t cases = 0;
  std::string summary{};
  std::optional<std::uint64_t> valid_inputs{};
  /// What is wrong, and a judge input that shows it, if there is one.
  std::optional<std::string> fault{};
  std::optional<Failure> difference{};
};

struct SweepPlan {
  /// A difference is an input for the first of them.
  std::vector<std::string> problems;
  Sweep (*run)(std::uint64_t seed, int jobs);
};

/// Searches checks 0 to `count` - 1 of `what`. A failure's input is the number of its check.
std::optional<Failure> first_fault(const std::string& what, std::uint64_t count, int jobs,
                                   const std::function<Fault(std::uint64_t)>& check);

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
