// How checkers, interactors and validators are called, and what their endings mean.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "harness/problem/problem_files.hpp"
#include "harness/toolchain/helper.hpp"

namespace flipcheck {

/// What a checker or an interactor made of one output.
struct Ruling {
  enum class Kind {
    accepted,
    /// It gave points, which mean nothing until they are compared with a right output's.
    scored,
    rejected,
    /// It crashed, or ended in a way that its convention does not have.
    broken
  };

  Kind kind = Kind::broken;
  double points = 0;
  /// Its own words, which decide nothing.
  std::string reason{};
  Run run{};
  Convention convention = Convention::unknown;

  [[nodiscard]] bool passes() const { return kind == Kind::accepted || kind == Kind::scored; }
};

/// An interactor gets an empty `output`, and under testlib's convention writes its log there.
HelperCall call_in(Convention convention, const Case& test, std::string_view output,
                   const Words& flags, const Limits& limits);

/// `folder` is where the program ran.
Ruling ruling_in(Convention convention, Run run, const fs::path& folder, Objective objective);

/// The log that an interactor wrote in `folder`, if its convention has one.
std::optional<std::string> log_in(Convention convention, const fs::path& folder);

/// The exit code for a valid input, or for a right output.
int accepting_code_of(Convention convention);

/// Whether it died of a signal, a limit, an exception or a missing command. A failed assertion is
/// none of these, as people reject by one in every language.
bool broke_down(const Run& run);

/// "crashes", or "exits with code 1", with what was expected in its place.
std::string describe_breakdown(const Run& run, Convention convention);

/// The flags that are named for this program, or else those for all others.
Words flags_for(const Helper& helper, const ValidatorFlags& flags);

}  // namespace flipcheck
