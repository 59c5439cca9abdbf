// Judges an interactive solution by its dialogue with the problem's interactor.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/checker.hpp"
#include "harness/process/relay.hpp"

namespace flipcheck {

class Interactor {
 public:
  /// Builds it. If the problem has a checker too, that reads the log of a testlib interactor.
  /// `files` and `checker` must outlive it.
  Interactor(const ProblemFiles& files, const Checker& checker);

  /// Throws if it accepts garbage for each of these cases.
  void try_out(const Suite& cases, const Reference* reference) const;

  /// Whoever fails first is at fault. `reference` may be null. Its own dialogue shows what a full
  /// score is, and its log is the answer to a case that has none.
  [[nodiscard]] Dialogue judge(const Launch& solution, const Case& test,
                               const Reference* reference) const;

  /// Throws if nothing shows that the interactor's acceptances mean anything.
  void require_proof(const Reference* reference) const;

 private:
  struct Session {
    Interaction interaction;
    Ruling ruling;
    std::optional<std::string> log;
  };

  [[nodiscard]] Session interact(Convention convention, Launch solution, const Case& test) const;
  [[nodiscard]] Session interact(const Launch& solution, const Case& test) const;
  /// Blames the reference unless it passes.
  [[nodiscard]] Session interact(const Reference& reference, const Case& test) const;
  /// The interactor's verdict, and then the checker's on its log.
  [[nodiscard]] Assessment verdict_in(const Session& session, const Case& test,
                                      const Reference* reference) const;
  /// Judges a stand-in for a solution, which prints a given output and reads nothing.
  [[nodiscard]] Probation::Judging reciting(const Reference* reference) const;

  const ProblemFiles& files_;
  const Checker& checker_;
  OutputValidator interactor_;
  Helper reciter_;
  mutable Probation probation_;
  /// The first cases that were accepted after the solution had said something.
  mutable std::vector<Case> needing_words_;
  mutable std::mutex mutex_;
};

}  // namespace flipcheck
