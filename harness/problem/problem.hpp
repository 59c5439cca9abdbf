// A user's problem, with its helpers built and tried, as a Task for a stress run.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "harness/generator/generator.hpp"
#include "harness/problem/cases.hpp"
#include "harness/problem/oracle.hpp"
#include "harness/spec/spec.hpp"
#include "harness/stress/stress.hpp"

namespace flipcheck {

class UserProblem {
 public:
  /// Builds its helpers and tries them out. Throws Error if one of them is at fault.
  UserProblem(ProblemFiles files, const StressOptions& options);
  UserProblem(const UserProblem&) = delete;
  UserProblem& operator=(const UserProblem&) = delete;

  /// Usable for as long as this lives.
  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] const ProblemFiles& files() const { return files_; }
  /// The case of --input, as the validator takes it, and with its answer if it is one of the tests.
  [[nodiscard]] std::optional<Case> take_only_case() { return std::exchange(only_case_, {}); }

  /// What decides which inputs this problem has: its generator and what that includes, its
  /// reference and its checker. It is empty if there is no generator.
  [[nodiscard]] const std::string& fingerprint() const { return fingerprint_; }
  /// Whether an input that an earlier run saved under `fingerprint` is known to be valid here.
  [[nodiscard]] bool vouches_for(const std::string& input, const std::string& fingerprint) const;

 private:
  void build_helpers(const StressOptions& options);
  [[nodiscard]] std::string fingerprint_of_helpers() const;
  [[nodiscard]] Cases cases();
  [[nodiscard]] Case stored_case(std::uint64_t index) const;
  [[nodiscard]] Case validated(Case made) const;
  [[nodiscard]] Oracle oracle() const;
  void add_shrinking();
  [[nodiscard]] Case admitted(const Case& given) const;
  [[nodiscard]] bool is_vouched_for() const;
  void review(StressReport& report) const;
  /// A few to try the helpers on: the first that a run would try.
  [[nodiscard]] std::vector<Case> first_cases() const;
  /// Valid inputs, from which to guess what else is valid.
  [[nodiscard]] std::vector<std::string> samples() const;

  ProblemFiles files_;
  std::optional<Case> only_case_;
  std::uint64_t seed_;
  std::shared_ptr<const spec::Spec> spec_;
  std::optional<ProblemOracle> oracle_;
  std::optional<Validator> validator_;
  std::optional<Generator> generator_;
  std::optional<SeededTests> seeded_;
  std::string fingerprint_;
  /// They are made when the shrinker first asks.
  std::optional<std::vector<std::string>> samples_;
  Task task_;
};

}  // namespace flipcheck
