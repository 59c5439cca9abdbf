// All that the engine knows of a problem, whoever made it.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine/explanation.hpp"
#include "harness/engine/failure.hpp"
#include "harness/process/process.hpp"

namespace flipcheck {

/// A numbered list of cases, each made when its turn comes.
struct Suite {
  std::uint64_t size = 0;
  std::function<Case(std::uint64_t index)> at{};

  static Suite of(std::vector<Case> cases) {
    const std::uint64_t size = cases.size();
    return {size, [cases = std::move(cases)](std::uint64_t index) { return cases[index]; }};
  }
};

/// Subtasks are numbered from 1, and each holds those before it. 0 stands for the whole problem.
struct Subtask {
  std::string constraint;
  int points = 0;
  /// The judge's tests in it, numbered from 0, both ends included.
  int first_test = 0;
  int last_test = 0;
  bool stored_only = false;
};

/// What a checker makes of an output: AC, WA or PE, and why.
struct Check {
  Verdict verdict = Verdict::AC;
  std::string message{};
};

/// An interactive run, whose output is the dialogue.
struct Dialogue {
  Run run;
  Check check;
};

/// Offers a candidate to the shrinker. True if it is smaller, valid and fails in the same way, and
/// so is now the one to shrink. It throws when the pass's time is up; let that through.
struct Attempt {
  std::function<bool(Case)> offer;

  bool operator()(std::string input) const { return offer({.input = std::move(input)}); }
};

struct ShrinkPass {
  std::string name;
  /// Makes one round of attempts. `start` is a copy, which does not follow what is accepted.
  std::function<void(const Case& start, const Attempt&)> run;
  /// Its slice of the time, in each round.
  double share = 0.1;
  /// Whether nothing vouches that its candidates keep to the statement. Such passes run last.
  bool guesses = false;
};

/// What the program under test prints for an input, or nothing if it does not end well.
using Probe = std::function<std::optional<std::string>(const std::string& input)>;

/// The engine calls these from several threads at once. One that throws Error ends the run with no
/// verdict; while shrinking, that only rules out the candidate.
struct Task {
  std::string name{};
  Limits limits{};
  std::vector<Subtask> subtasks{};

  Suite stored{};
  /// Case number `index`, valid in the subtask, which depends on nothing else. Null if there is no
  /// generator. Nothing leaves that number out.
  std::function<std::optional<Case>(std::uint64_t seed, std::uint64_t index, int subtask)>
      generate{};
  /// Whether a generated input that was seen before is left out of the count.
  bool discounts_repeats = false;
  /// The largest cases. They run after the generated ones, whatever the time.
  std::function<Suite(std::uint64_t seed)> extremes{};

  /// Whether an input keeps to the statement and the subtask. Null if nothing can tell.
  std::function<bool(const std::string& input, int subtask)> is_valid{};
  /// For a case that has no answer of its own. Nothing if the reference is too slow for it; the
  /// program is then only held to its limits.
  std::function<std::optional<std::string>(const Case&)> answer{};
  /// The case has its answer.
  std::function<Check(const Case&, const std::string& output)> check{};
  /// For an interactive problem, in place of `answer` and `check`.
  std::function<Dialogue(const Launch&, const Case&)> interact{};

  std::vector<ShrinkPass> passes{};
  double shrink_seconds = 10;
  /// Orders inputs of one length, as discs do boards.
  std::function<int(const std::string& input)> weight{};

  /// The failing case at about 1/64, 1/32 ... 1/2 of its size, to show how the time grows.
  std::function<std::vector<Case>(const Case& failing)> scaled{};
  /// The games in an input, where it holds many.
  std::function<std::uint64_t(const std::string& input)> games_in{};
  /// Adds to the first difference in the output: where it comes from, boards and proved causes.
  std::function<void(const Failure&, const Probe&, Explanation&)> explain{};
};

}  // namespace flipcheck
