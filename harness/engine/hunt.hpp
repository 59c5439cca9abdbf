// Looks for an input that a program fails, and makes it small.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/cases.hpp"
#include "harness/engine/judge.hpp"
#include "harness/process/isolation.hpp"

namespace flipcheck {

struct Coverage {
  std::uint64_t stored = 0;
  std::uint64_t generated = 0;
  std::uint64_t games = 0;
  double slowest_seconds = 0;

  [[nodiscard]] std::uint64_t cases() const { return stored + generated; }
};

struct Catch {
  std::string origin;
  Judgement judgement;
};

struct HuntPlan {
  std::vector<Case> stored;
  /// Its time covers the stored cases too, of which a slow program gets only the first.
  Budget generated;
  std::uint64_t seed = 0;
  int subtask = 0;
  int jobs = 1;
};

/// The first case that fails, whatever the number of jobs. Adds what it ran to `coverage`.
std::optional<Catch> hunt(const Problem& problem, const Judge& judge, const HuntPlan& plan,
                          Coverage& coverage);

/// The smallest input found that fails in the same way.
Judgement shrink_failure(const Problem& problem, const Judge& judge, const Judgement& failure);

}  // namespace flipcheck
