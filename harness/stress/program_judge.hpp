// Gives a program its verdict on one case.
#pragma once

#include <atomic>
#include <mutex>

#include "harness/engine/judge.hpp"
#include "harness/stress/oracle.hpp"
#include "harness/toolchain/program.hpp"

namespace flipcheck {

/// Pass it as a Judge with std::cref. A sanitized program gets UB or nothing.
class ProgramJudge {
 public:
  ProgramJudge(const Oracle& oracle, Program program)
      : oracle_(oracle), program_(std::move(program)) {}

  Trial operator()(const Case& test, const Request& request) const;

  /// A fresh run, for explaining a failure. `adjust` may change how it is launched.
  [[nodiscard]] Run run_on(const Case& test,
                           const std::function<void(Launch&)>& adjust = nullptr) const;

  /// The first failure that was seen, and was dropped as it did not recur.
  [[nodiscard]] const std::optional<Failure>& unconfirmed() const { return unconfirmed_; }

 private:
  /// What a run shows, with `verdict` AC if it shows no fault.
  struct Observed {
    Failure result;
    bool checked = true;
  };

  [[nodiscard]] Launch launch_for(const Request& request) const;
  [[nodiscard]] Observed observe(const Case& test, const Request& request) const;
  [[nodiscard]] Observed confirm(const Case& test, const Request& request) const;
  [[nodiscard]] Observed as_sanitized(Observed observed, const Request& request) const;
  [[nodiscard]] bool repeats(const Failure& failure) const;
  [[nodiscard]] Verdict verdict_of_ending(const Run& run) const;

  const Oracle& oracle_;
  Program program_;
  ScratchFolder scratch_;
  /// Set when a failure does not recur on its own. Cases then run afresh, one at a time.
  mutable std::atomic<bool> cautious_ = false;
  mutable std::atomic<bool> overlapped_ = false;
  mutable std::mutex one_at_a_time_;
  mutable std::optional<Failure> unconfirmed_;
};

}  // namespace flipcheck
