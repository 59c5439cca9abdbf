// A problem is one value. Commands, fuzz targets, properties and benchmarks work over the list.
#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "harness/builtin/problems/strict_lines.hpp"
#include "harness/builtin/problems/tidy.hpp"
#include "harness/builtin/records/replay.hpp"
#include "harness/engine/choices.hpp"
#include "harness/stress/task.hpp"

namespace flipcheck {

inline constexpr int kLargestSize = 100;
inline constexpr int kMostGames = 200;

struct Scale {
  int size = kLargestSize;  // From 1.
  int subtask = 0;

  /// `most` in proportion to the size, rounded up.
  [[nodiscard]] int of(int most) const { return (most * size + kLargestSize - 1) / kLargestSize; }
};

struct Shape {
  std::string name;
  std::string purpose;
  /// The text of one valid game.
  std::string (*generate)(Choices&, Scale);
};

/// Throws reference::InputError on bad input.
using SolveFunction = std::function<void(std::istream&, std::ostream&)>;

struct Solver {
  std::string name;
  SolveFunction solve;
};

/// A mistake that a solution's output can be proved to show.
struct Mistake {
  std::string cause;
  /// What a solution with only this mistake prints for `input`.
  std::function<std::string(const std::string& input)> output;
};

/// A real game as one game of a problem's input.
struct Expressed {
  std::string text;
  bool cut = false;
};

/// Where a statement gives no limit, these are ours.
constexpr Limits judged_in(double seconds, int memory_mib = 256) {
  return {seconds, memory_mib, 64};
}

struct Problem {
  std::string id{};
  std::string title{};
  Limits limits = judged_in(1);
  std::vector<Subtask> subtasks{};
  /// Whether an input is a count and that many games.
  bool many_games = true;
  std::vector<Shape> shapes{};

  SolveFunction reference{};
  /// Everything that is checked against the reference. The list of problems adds impl's kernels.
  std::vector<Solver> solvers{};
  /// The widest subtask on which the reference answers in a moment; 0 if it always does.
  int quick_subtask = 0;
  /// Whether the reference answers these bytes in a moment.
  std::function<bool(const std::string&)> is_quick = [](const std::string&) { return true; };

  /// Throws Violation unless the input is exactly what the statement and the subtask promise.
  std::function<void(std::istream&, int subtask)> validate{};
  /// Spells an input that the solvers accept as the statement does.
  std::function<std::string(std::istream&)> tidy = [](std::istream& in) {
    return tidy_lines(in, [](std::string item) { return item; });
  };
  /// Makes one round of attempts on a valid input.
  std::function<void(const std::string&, const Attempt&)> shrink = [](auto&&...) {};
  /// Of two inputs of one length, the one with fewer of these is smaller.
  std::string heavy_symbols{};
  /// Adds what produced the differing line, and the boards, for a valid input.
  std::function<void(const std::string& input, const std::string& got, Explanation&)> explain =
      [](auto&&...) {};
  std::vector<Mistake> mistakes{};
  /// A cause that is proved by putting other inputs to the solution. The second probe gives an
  /// output only if it is right.
  std::function<std::optional<std::string>(const std::string& input, const Probe&, const Probe&)>
      probed_cause{};
  /// Nothing for a game that the format cannot hold. Null if the problem is not about Othello.
  std::function<std::optional<Expressed>(const records::Replayed&)> express{};
};

const std::vector<Problem>& problems();

std::vector<std::string> problem_ids();

/// Throws Error, naming the ids that exist.
const Problem& find_problem(std::string_view id);

/// Throws Error unless `subtask` is 0 or one of the problem's.
void require_subtask(const Problem& problem, int subtask);

std::optional<Violation> violation_in(const Problem& problem, const std::string& input,
                                      int subtask = 0);

inline bool is_valid(const Problem& problem, const std::string& input, int subtask = 0) {
  return !violation_in(problem, input, subtask);
}

/// impl's solver with the default kernel.
SolveFunction default_solver(const Problem& problem);

/// What `solve` prints for a good input.
std::string answer_of(const SolveFunction& solve, const std::string& input);

/// The number of games in a valid input.
std::uint64_t games_in(const Problem& problem, const std::string& input);

}  // namespace flipcheck
