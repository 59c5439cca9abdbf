// Tells whether an output is right: by the problem's checkers, or else by comparing.
#pragma once

#include <deque>
#include <optional>
#include <string>

#include "harness/problem/output_validator.hpp"
#include "harness/problem/probation.hpp"
#include "harness/problem/reference.hpp"

namespace flipcheck {

class Checker {
 public:
  /// Builds the checkers. `files` must outlive it.
  explicit Checker(const ProblemFiles& files);

  /// This comes before any other call, as a checker that prints a score exits like testlib's.
  void try_as_cms(const Case& test) const;
  [[nodiscard]] bool prints_scores() const;
  /// Throws unless the checkers accept the answers to these cases, and reject garbage for one.
  void try_out(const Suite& cases) const;

  /// A rejection stands only if the checker accepts the answer in the output's place. `reference`
  /// may be null. It shows what a full score is, where the answer is no output.
  [[nodiscard]] Assessment check(const Case& test, const std::string& output,
                                 const Reference* reference) const;
  /// Like check(), for an interactor's log. Its checker need not be able to reject anything.
  [[nodiscard]] Assessment check_log(const Case& test, const std::string& log) const;
  /// What comparing gives if letter case does not count. With a checker it is WA.
  [[nodiscard]] Assessment check_ignoring_case(const Case& test, const std::string& output) const;

  /// Where a wrong output goes wrong. Nothing with a checker, as it need not be like the answer.
  [[nodiscard]] std::optional<LineDifference> locate(const Case& test,
                                                     const std::string& output) const;

  /// Throws if nothing shows that the checkers' acceptances mean anything.
  void require_proof() const;

 private:
  /// The output is right if all the checkers accept it with the flags of any one group.
  [[nodiscard]] Assessment judge(const Case& test, const std::string& output,
                                 const Reference* reference) const;
  [[nodiscard]] Assessment judge_by(const OutputValidator& checker, const Case& test,
                                    const std::string& output, const ValidatorFlags& flags,
                                    const Reference* reference) const;
  [[nodiscard]] Assessment compare(const Case& test, const std::string& output,
                                   const ValidatorFlags& flags) const;
  [[nodiscard]] Comparison comparison(const ValidatorFlags& flags) const;
  [[nodiscard]] bool lacks_answer(const Case& test) const;
  void require_to_accept_answer(const OutputValidator& checker, const Case& test,
                                const ValidatorFlags& flags) const;
  void require_to_mean_acceptance(const std::string& words, const Case& test,
                                  const std::string& output) const;

  const ProblemFiles& files_;
  std::deque<OutputValidator> checkers_;
  mutable Probation probation_;
};

}  // namespace flipcheck
