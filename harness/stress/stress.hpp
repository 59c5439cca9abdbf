// Tells whether, where and why a program fails a task.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine/search.hpp"
#include "harness/engine/shrink.hpp"
#include "harness/stress/solution.hpp"
#include "harness/stress/task.hpp"

namespace flipcheck {

/// An input that the statement does not promise, but that a program may meet. Failing it is a note.
struct Respelling {
  /// With its answer.
  Case test;
  std::string note;
};

struct StressOptions {
  /// A source, or else a command.
  Source source{};
  std::vector<std::string> command{};

  /// A valid input, to be judged in place of all others.
  std::optional<Case> only_case{};
  /// A valid input, to be judged before all others.
  std::optional<Case> last_failure{};
  std::vector<Respelling> respellings{};
  int subtask = 0;
  std::uint64_t seed = 0;
  std::optional<std::uint64_t> cases{};
  std::optional<double> seconds{};
  int jobs = 1;
  bool sanitize = true;
  bool lists_unreached_lines = false;
  /// Keeps a failure as soon as it is found, and returns the path of its input.
  std::function<fs::path(const Failure&)> save{};

  /// Whether the user has left it to flipcheck how much to try.
  [[nodiscard]] bool is_default_run() const { return !cases && !seconds && !only_case; }
};

struct SubtaskResult {
  int number;
  Subtask subtask;
  Verdict verdict = Verdict::AC;

  [[nodiscard]] int earned() const { return verdict == Verdict::AC ? subtask.points : 0; }
};

struct SampleResult {
  std::string name;
  Verdict verdict = Verdict::AC;
  double seconds = 0;
  /// False if it has no answer, so that only the limits were checked.
  bool compared = true;
};

struct SourceLine {
  int number;
  std::string text;
};

/// The lines of the solution that none of so many cases ran.
struct Unreached {
  std::uint64_t cases;
  std::vector<SourceLine> lines;
};

/// Its texts may hold any bytes of the user's. Whoever shows them escapes them.
struct StressReport {
  std::string problem;
  std::string program;
  std::uint64_t seed = 0;
  Verdict verdict = Verdict::AC;
  Evidence evidence{};
  Exhaustive exhaustive{};
  std::uint64_t sanitized_cases = 0;
  /// Repeats of cases that had passed in a server.
  std::uint64_t fresh_runs = 0;
  double build_seconds = 0;
  /// Finding and shrinking, without the builds.
  double seconds = 0;

  std::optional<Shrunk> shrunk{};
  /// What happened, in a sentence or two.
  std::string summary{};
  /// From the compiler, or the end of the program's standard error.
  std::string messages{};
  std::optional<int> source_line{};
  Explanation explanation{};
  std::vector<std::string> notes{};
  std::vector<SubtaskResult> subtasks{};
  /// Only for a run that has nothing but a few samples.
  std::vector<SampleResult> samples{};
  std::optional<Unreached> unreached{};

  /// The one that the report is about, or null.
  [[nodiscard]] const Failure* failure() const { return shrunk ? &shrunk->smallest() : nullptr; }
  [[nodiscard]] int score() const;
  [[nodiscard]] int full_score() const;
};

/// Throws Error if there is no verdict to give, as when no output could be checked. `solution` is
/// that of `options`, and may be building already.
StressReport stress(const Task& task, const StressOptions& options, Solution& solution);

}  // namespace flipcheck
