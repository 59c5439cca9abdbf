// A problem's input validators, taken together.
#pragma once

#include <atomic>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/problem_files.hpp"
#include "harness/toolchain/helper.hpp"

namespace flipcheck {

/// The ways to write an input that differ only in blanks at the ends of lines, tidiest first.
std::vector<std::string> spellings_of(const std::string& input);

class Validator {
 public:
  enum class Trust {
    /// There is none, or it lets through what is plainly no input.
    none,
    /// Those that run here check the layout, but another may check more.
    partial,
    full
  };

  /// Builds the validators. One of a package's that does not build or run here is left out.
  explicit Validator(const ProblemFiles& files);

  [[nodiscard]] bool exists() const { return !members_.empty(); }
  [[nodiscard]] Trust trust() const { return trust_; }
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  /// Throws if it refuses the sample. What it makes of garbage decides how far it is trusted.
  void try_out(const std::optional<Case>& sample);

  /// For a guess at an input, which may well make a validator crash. That gives false.
  [[nodiscard]] bool accepts(const std::string& input) const;
  /// For a case that is left out if it is refused. Throws if a validator crashes or runs out of
  /// time, as it has then not refused.
  [[nodiscard]] bool admits(const std::string& input) const;
  /// The tidiest spelling that is accepted.
  [[nodiscard]] std::optional<std::string> accepted_spelling(const std::string& input) const;
  /// Returns `test` in that spelling, or throws a HelperError, which ends its first line with `so`
  /// for a refusal. Where the convention is unknown, the first valid case shows it.
  [[nodiscard]] Case require_valid(Case test, const std::string& so = "") const;

 private:
  struct Member {
    explicit Member(const HelperSource& file);

    Helper helper;
    /// While this is unknown, the accepting codes of both testlib and ICPC mean valid.
    mutable std::atomic<Convention> convention;
    /// A validator that is a folder works in a copy of it, where it finds its own files.
    std::optional<ScratchFolder> own_files;
  };
  /// The run of a validator that did not accept an input.
  struct Objection {
    const Helper* helper;
    Run run;
  };

  [[nodiscard]] std::optional<Objection> objection_of(const Member& member,
                                                      const ValidatorFlags& flags,
                                                      const std::string& input, Start start,
                                                      bool learns) const;
  /// A breakdown in one group is given before a refusal in another.
  [[nodiscard]] std::optional<Objection> objection_to(const std::string& input, Start start,
                                                      bool learns = false) const;
  /// Asks a fresh process, and blames a validator that breaks down.
  [[nodiscard]] std::optional<Objection> refusal_of(const Case& test) const;

  Limits limits_;
  std::deque<Member> members_;
  std::vector<ValidatorFlags> groups_;
  Trust trust_ = Trust::full;
  std::vector<std::string> notes_;
  /// The hash of an input, as the shrinker asks again about a spelling that was just accepted.
  mutable std::atomic<std::uint64_t> last_accepted_ = 0;
};

}  // namespace flipcheck
