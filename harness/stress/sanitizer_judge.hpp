// Finds undefined behaviour in a program whose plain build has passed.
//
// There are two proofs. One is a sanitizer's finding. The other is for memory that is read before
// it is set, which no sanitizer sees: the sanitized build fills it with a pattern, and fails, and a
// control that differs only in filling it with zero passes. A program that is merely slow under
// sanitizers, or that searches against the clock, fails the control too.
#pragma once

#include <atomic>
#include <limits>

#include "harness/stress/confirming_judge.hpp"
#include "harness/stress/solution.hpp"

namespace flipcheck {

/// Pass it as a Judge with std::ref. It gives UB, or the plain build's own failure on a case that
/// the plain pass did not reach.
class SanitizerJudge {
 public:
  SanitizerJudge(const ProgramJudge& plain, ConfirmingJudge& confirming, Solution& solution,
                 Program sanitized)
      : plain_(plain),
        confirming_(confirming),
        solution_(solution),
        sanitized_(plain.oracle(), std::move(sanitized)) {}

  Trial operator()(const Case& test, const Request& request);

  /// One fresh run, which gives a failure only for a sanitizer's finding.
  [[nodiscard]] std::optional<Failure> finding_on(const Case& test) const;

 private:
  [[nodiscard]] std::optional<Failure> finding_in(const Case& test, Run run) const;
  /// Confirms the finding that the request names, or looks for it on a smaller case.
  [[nodiscard]] std::optional<Failure> finding_again(
      const Case& test, const Request& request, const ProgramJudge::Conditions& conditions) const;
  [[nodiscard]] bool behaves(const Dialogue& done, const Failure& plain) const;
  bool reads_unset_memory(const Failure& plain, const ProgramJudge::Conditions& conditions);

  const ProgramJudge& plain_;
  ConfirmingJudge& confirming_;
  Solution& solution_;
  ProgramJudge sanitized_;
  /// Suspects that the control did not bear out. After a few, no more are followed up.
  std::atomic<int> cleared_ = 0;
  /// A case that takes the plain build this long is too slow under sanitizers.
  std::atomic<double> too_slow_from_ = std::numeric_limits<double>::infinity();
};

/// The line at which the compiler suspects the read, if it does.
std::optional<int> line_that_reads_unset_memory(const Source& source);

}  // namespace flipcheck
