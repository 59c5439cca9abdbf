// Tells a contestant whether, where and why a solution fails.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine/hunt.hpp"

namespace flipcheck {

struct StressOptions {
  /// One of the two.
  fs::path source{};
  std::vector<std::string> command{};

  Limits limits{};
  /// A valid input, to be judged in place of all others.
  std::optional<Case> only_case{};
  int subtask = 0;
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> cases{};
  std::optional<double> seconds{};
  int jobs = 1;
  bool sanitize = true;
};

struct SubtaskResult {
  int number;
  Subtask subtask;
  Verdict verdict = Verdict::AC;

  [[nodiscard]] int earned() const { return verdict == Verdict::AC ? subtask.points : 0; }
};

/// Its texts may hold any bytes of the user's. Whoever shows them escapes them.
struct StressReport {
  std::string problem;
  std::string program;
  std::uint64_t seed = 0;
  Verdict verdict = Verdict::AC;
  Coverage coverage{};
  std::uint64_t sanitized_cases = 0;
  double build_seconds = 0;
  /// Finding and shrinking, without the builds.
  double seconds = 0;

  std::optional<Catch> failure{};
  /// What happened, in a sentence or two.
  std::string summary{};
  /// From the compiler, the sanitizer, or the program as it crashed.
  std::string messages{};
  std::optional<int> source_line{};
  Explanation explanation{};
  std::vector<std::string> causes{};
  std::vector<std::string> notes{};
  std::vector<SubtaskResult> subtasks{};

  [[nodiscard]] int score() const;
  [[nodiscard]] int full_score() const;
};

StressReport stress(const Problem& problem, const StressOptions& options);

}  // namespace flipcheck
