// Tells whether an output is right: by the problem's checker, or else by comparing.
#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "harness/problem/problem_files.hpp"
#include "harness/toolchain/helper.hpp"

namespace flipcheck {

class Checker {
 public:
  /// Builds it. `files` must outlive it.
  explicit Checker(const ProblemFiles& files);

  /// A checker's rejection stands only if it accepts the answer in the output's place.
  [[nodiscard]] Check check(const Case& test, const std::string& output) const;

  /// Where a wrong output goes wrong. Nothing with a checker, as it need not be like the answer.
  [[nodiscard]] std::optional<LineDifference> locate(const Case& test,
                                                     const std::string& output) const;

  /// For what an interactor wrote down. The case may have no answer.
  [[nodiscard]] Check check_log(const Case& test, const std::string& log) const;

  /// Throws unless it accepts the answers to these cases, and rejects garbage for one of them.
  void try_out(const Suite& cases) const;

 private:
  struct Decision {
    Convention convention;
    Run run;
    std::optional<Check> check;
  };

  [[nodiscard]] Decision invoke(Convention convention, const Case& test, const std::string& output,
                                const Words& flags, Start start) const;
  [[nodiscard]] Decision ask(const Case& test, const std::string& output, const Words& flags) const;
  [[nodiscard]] Check check(const Case& test, const std::string& output, const Words& flags) const;
  /// Blames the checker if it gave none.
  [[nodiscard]] Check verdict_in(const Decision& decision, const Case& test,
                                 const std::string& output) const;
  [[nodiscard]] Comparison comparison(const Words& flags) const;
  [[nodiscard]] bool lacks_answer(const Case& test) const;
  void require_to_accept_answer(const Case& test, const Words& flags) const;
  void require_to_mean_acceptance(const Decision& decision, const Case& test,
                                  const std::string& output) const;

  const ProblemFiles& files_;
  std::optional<Helper> role_;
  mutable std::atomic<Convention> convention_ = Convention::unknown;
};

}  // namespace flipcheck
