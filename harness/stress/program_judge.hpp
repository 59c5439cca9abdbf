// Runs a program once on one case, and says what that run shows.
#pragma once

#include <array>
#include <atomic>

#include "harness/engine/search.hpp"
#include "harness/stress/oracle.hpp"
#include "harness/toolchain/program.hpp"

namespace flipcheck {

/// It judges each run by itself. ConfirmingJudge decides what several runs prove.
class ProgramJudge {
 public:
  struct Conditions {
    Start start = Start::fresh;
    /// Each job has a working folder of its own.
    int job = 0;
    /// In place of the time limit.
    std::optional<double> seconds{};
    /// If set, only whether it fails in this way matters, so the reference may not be needed.
    std::optional<Verdict> sought{};
    std::function<void(Launch&)> adjust{};
  };

  struct Observation {
    /// Its verdict is AC if the run shows no fault, and its case has the answer if there is one.
    Failure result;
    Fate fate = Fate::compared;

    [[nodiscard]] bool fails() const { return result.verdict != Verdict::AC; }
    [[nodiscard]] Trial as_trial() &&;
  };

  ProgramJudge(const Oracle& oracle, Program program)
      : oracle_(oracle), program_(std::move(program)) {}

  [[nodiscard]] Observation observe(const Case& test, const Conditions& conditions) const {
    return assess(test, conditions, execute(test, conditions));
  }
  /// Only runs it. The check is the interactor's, if there is one.
  [[nodiscard]] Dialogue execute(const Case& test, const Conditions& conditions) const;

  [[nodiscard]] Observation assess(const Case& test, const Conditions& conditions,
                                   Dialogue done) const;

  [[nodiscard]] static Conditions conditions_for(const Request& request);
  Trial operator()(const Case& test, const Request& request) const {
    return observe(test, conditions_for(request)).as_trial();
  }
  /// A fresh run, for explaining a failure. `adjust` may change how it is launched.
  [[nodiscard]] Run run_on(const Case& test,
                           const std::function<void(Launch&)>& adjust = nullptr) const {
    return execute(test, {.adjust = adjust}).run;
  }

  [[nodiscard]] const Oracle& oracle() const { return oracle_; }
  [[nodiscard]] const Program& program() const { return program_; }

 private:
  [[nodiscard]] Launch launch_for(const Conditions& conditions) const;
  [[nodiscard]] Verdict verdict_of_ending(const Run& run) const;

  const Oracle& oracle_;
  Program program_;
  ScratchFolder scratch_;
  mutable std::array<std::atomic<bool>, kMostJobs> has_folder_{};
};

}  // namespace flipcheck
