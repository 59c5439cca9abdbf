// Decides whether a failure that was seen is the program's own.
//
// A search takes two shortcuts: it runs cases in servers, and side by side. So a failure is judged
// again alone, in fresh processes, against an answer that is confirmed as well. If it does not
// recur at once, it is run more often, and any recurrence is a failure. Otherwise it is excused if
// it recurs under the shortcuts, and else is a doubt that rules out AC. Either way, no later case
// takes a shortcut. A timeout or a kill that does not recur is put down to the machine.
#pragma once

#include <atomic>
#include <mutex>
#include <vector>

#include "harness/stress/program_judge.hpp"

namespace flipcheck {

/// Pass it as a Judge with std::ref.
class ConfirmingJudge {
 public:
  explicit ConfirmingJudge(const ProgramJudge& once) : once_(once) {}

  Trial operator()(const Case& test, const Request& request) {
    return judge(test, request, ProgramJudge::conditions_for(request));
  }
  /// The conditions apply unless the request is to confirm.
  Trial judge(const Case& test, const Request& request, ProgramJudge::Conditions conditions);

  /// Runs a failure again, and records in it how often it fails, if that is not always.
  void count_recurrences(Failure& failure) const;

  /// A failure that was seen once under a shortcut, and could be neither confirmed nor explained.
  [[nodiscard]] const std::optional<Failure>& doubt() const { return doubt_; }
  /// A failure that recurred under the shortcuts, and never without them.
  [[nodiscard]] const std::optional<Failure>& excused() const { return excused_; }
  /// Some small cases that passed in a server, with their answers.
  [[nodiscard]] const std::vector<Case>& served_cases() const { return served_; }

 private:
  using Observation = ProgramJudge::Observation;

  Observation confirm(Case test, const Failure* first);
  Observation chase(const Failure& first, const Case& test, Observation passed);
  [[nodiscard]] bool recurs_under_shortcuts(const Failure& first, const Case& test) const;
  void keep_if_served(const Observation& passed);

  const ProgramJudge& once_;
  std::atomic<bool> takes_shortcuts_ = true;
  std::atomic<bool> has_overlapped_ = false;
  std::atomic<bool> wants_served_cases_ = true;
  std::mutex one_at_a_time_;
  std::mutex served_mutex_;
  std::vector<Case> served_;
  std::optional<Failure> doubt_;
  std::optional<Failure> excused_;
};

}  // namespace flipcheck
