// A problem's input validators, taken together.
#pragma once

#include <atomic>
#include <memory>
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

  /// Builds them. One of a package's that cannot run here is left out.
  explicit Validator(const ProblemFiles& files);

  [[nodiscard]] bool exists() const { return !members_.empty(); }
  [[nodiscard]] Trust trust() const { return trust_; }
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  /// Throws if it refuses the sample. What it makes of garbage decides how far it is trusted.
  void try_out(const std::optional<Case>& sample);

  [[nodiscard]] bool accepts(const std::string& input) const;
  /// The tidiest spelling that is accepted.
  [[nodiscard]] std::optional<std::string> accepted_spelling(const std::string& input) const;
  /// `test` in that spelling, or else a HelperError that ends its first line with `so`. The first
  /// valid case shows which exit code means valid, where the convention is unknown.
  [[nodiscard]] Case require_valid(Case test, const std::string& so = "") const;

 private:
  struct Member {
    Helper role;
    /// 42 for ICPC, 0 for testlib.
    mutable std::atomic<int> valid_code;
  };
  struct Refusal {
    const Helper* role;
    Run run;
  };

  [[nodiscard]] std::optional<Refusal> refusal_of(const std::string& input, Start start,
                                                  bool learns = false) const;

  std::vector<std::unique_ptr<Member>> members_;
  std::vector<ValidatorFlags> groups_;
  Trust trust_ = Trust::full;
  std::vector<std::string> notes_;
  /// The shrinker asks again about the spelling that was just found.
  mutable std::atomic<std::uint64_t> last_accepted_ = 0;
};

}  // namespace flipcheck
