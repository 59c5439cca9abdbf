// Judges an interactive solution by its dialogue with the problem's interactor.
#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "harness/problem/checker.hpp"
#include "harness/process/relay.hpp"

namespace flipcheck {

class Interactor {
 public:
  /// Builds it. `files` must outlive it.
  explicit Interactor(const ProblemFiles& files);

  /// Whoever fails first is at fault. If the problem has a checker too, that reads the log of a
  /// testlib interactor.
  [[nodiscard]] Dialogue judge(const Launch& solution, const Case& test,
                               const Checker& checker) const;

  /// Throws if it accepts garbage for each of these cases.
  void try_out(const Suite& cases, const Checker& checker) const;

 private:
  struct Session {
    Convention convention;
    Interaction interaction;
    std::optional<Check> decision;
    std::string log;
  };

  [[nodiscard]] Session interact(Convention convention, Launch solution, const Case& test) const;
  [[nodiscard]] Session interact(const Launch& solution, const Case& test) const;

  const ProblemFiles& files_;
  Helper role_;
  mutable std::atomic<Convention> convention_;
};

}  // namespace flipcheck
