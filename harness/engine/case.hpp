// A case, and the ways in which a problem supplies its cases.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace flipcheck {

/// Where a case comes from. Logic looks at this, and never at the case's name.
struct Origin {
  enum class Kind {
    /// The user named it, with --input.
    given,
    last_failure,
    stored,
    enumerated,
    generated,
    /// It is generated, and holds many tiny tests, so its length says little of its cost.
    packed,
    extreme,
  };

  Kind kind = Kind::given;
  /// Its number among the cases of that kind, from 0.
  std::uint64_t index = 0;
  /// The input was made from that case's by shrinking, so a stored answer is no longer its own.
  bool shrunk = false;

  [[nodiscard]] bool is_stored_test() const { return kind == Kind::stored && !shrunk; }
};

struct Case {
  /// For the user alone: a file, or "generated case 3 of seed 1".
  std::string name{};
  std::string input{};
  std::optional<std::string> answer{};
  Origin origin{};
  /// The generator's own record of how it made the input, for a pass that shrinks through it.
  std::string draws{};
  /// How many independent tests the input holds, where the problem counts them.
  std::uint64_t tests = 1;
};

inline Case generated_case(std::string input, std::uint64_t seed, std::uint64_t index) {
  return {.name = fmt::format("generated case {} of seed {}", index + 1, seed),
          .input = std::move(input),
          .origin = {Origin::Kind::generated, index}};
}

/// A numbered list of cases, each made when its turn comes.
struct Suite {
  std::uint64_t size = 0;
  std::function<Case(std::uint64_t index)> at{};

  static Suite of(std::vector<Case> cases) {
    const std::uint64_t size = cases.size();
    return {size, [cases = std::move(cases)](std::uint64_t index) { return cases[index]; }};
  }
};

/// How far a run was exhaustive.
struct Exhaustive {
  /// "every input with n ≤ 5 and values in -2..2". It is empty if nothing can be claimed.
  std::string claim{};
  /// Whether that is every input that there is.
  bool whole = false;
};

/// Every tiny input, from the smallest up.
struct Enumeration {
  /// Returns nothing once the walk has ended. It is cheap for numbers that roughly ascend.
  std::function<std::optional<Case>(std::uint64_t index)> at{};
  /// What the first `count` cases cover between them.
  std::function<Exhaustive(std::uint64_t count)> covered_by{};
};

/// Any member may be empty. The search calls them from several threads at once, and a case depends
/// only on the arguments. One that throws Error ends the run with no verdict.
struct Cases {
  Suite stored{};
  Enumeration enumeration{};
  /// Returns nothing if it could make no valid input for that number.
  std::function<std::optional<Case>(std::uint64_t seed, std::uint64_t index)> generate{};
  /// The largest cases. They run after the generated ones, whatever the time.
  std::function<Suite(std::uint64_t seed)> extremes{};
  /// Enumerated cases and extremes that this refuses are counted as invalid, and do not run.
  std::function<bool(const std::string& input)> admits{};
  /// Whether an input that has been judged already is counted as a repeat, and does not run again.
  bool skips_repeats = false;
};

}  // namespace flipcheck
