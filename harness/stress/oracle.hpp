// What tells whether a program's run on a case is right.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "harness/engine/failure.hpp"
#include "harness/process/process.hpp"
#include "harness/stress/explanation.hpp"

namespace flipcheck {

/// Why a case has no answer. The program is then only held to its limits.
enum class NoAnswer { no_reference, too_slow, crashed };

using Answer = std::variant<std::string, NoAnswer>;

inline std::optional<std::string> text_of(Answer answer) {
  std::string* const text = std::get_if<std::string>(&answer);
  return text != nullptr ? std::optional(std::move(*text)) : std::nullopt;
}

/// What a checker makes of an output: AC, WA or PE, and why.
struct Assessment {
  Verdict verdict = Verdict::AC;
  std::string message{};
};

/// An interactive run, whose output is the dialogue.
struct Dialogue {
  Run run;
  Assessment check;
};

/// What the program under test prints for an input, or nothing if it does not end well.
using Probe = std::function<std::optional<std::string>(const std::string& input)>;

/// These are called from several threads at once. One that throws Error ends the run with no
/// verdict; while shrinking, that only rules out the candidate.
struct Oracle {
  Limits limits{};
  /// If set, programs may read NAME.in and write NAME.out in place of the standard streams.
  std::string named_files{};
  /// For a case that has no answer of its own. It is empty if there is no reference.
  std::function<Answer(const Case&)> answer{};
  /// The case has its answer.
  std::function<Assessment(const Case&, const std::string& output)> check{};
  /// The same with letter case ignored, to prove that as a cause. It is empty if it cannot matter.
  std::function<Assessment(const Case&, const std::string& output)> check_ignoring_case{};
  /// Vouches for the answer that `answer` gave the case, before a program is accused on it. It
  /// returns the sound answer, or throws. It is empty if answers need no such care.
  std::function<std::string(const Case&)> confirm_answer{};
  /// For an interactive problem, in place of `answer` and `check`.
  std::function<Dialogue(const Launch&, const Case&)> interact{};
  /// Adds to the first difference in the output: where it comes from, pictures and proved causes.
  std::function<void(const Failure&, const Probe&, Explanation&)> explain{};
};

}  // namespace flipcheck
