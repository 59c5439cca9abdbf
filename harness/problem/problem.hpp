// A user's problem, as a Task for the engine.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "harness/generator/generator.hpp"
#include "harness/problem/cases.hpp"
#include "harness/problem/jury.hpp"
#include "harness/spec/spec.hpp"
#include "harness/stress/stress.hpp"

namespace flipcheck {

class ExternalProblem {
 public:
  /// Builds its programs and tries them out. Throws Error if one of them is at fault.
  /// `own_case` is to be judged in place of all others.
  ExternalProblem(ProblemFiles files, std::optional<Case> own_case, std::uint64_t seed, int jobs);
  ExternalProblem(const ExternalProblem&) = delete;
  ExternalProblem& operator=(const ExternalProblem&) = delete;

  /// Usable for as long as this lives.
  [[nodiscard]] const Task& task() const { return task_; }
  [[nodiscard]] const ProblemFiles& files() const { return files_; }
  [[nodiscard]] const std::optional<Case>& own_case() const { return own_case_; }

  /// Whether a validator or a spec vouches for the input, which may be another problem's.
  [[nodiscard]] bool vouches_for(const std::string& input) const;

  /// Adds the problem's notes. Throws Error if the verdict could be the problem's own fault.
  void review(StressReport& report) const;

 private:
  void build(int jobs);
  void add_cases();
  void add_judging();
  void add_validation();
  void add_spec();
  void add_passes();
  void admit_own_case();
  [[nodiscard]] std::vector<std::string> notes() const;
  /// A few to try the programs on: the first that a run would try, or else the user's own.
  [[nodiscard]] Suite first_cases() const;
  /// Valid inputs, from which to guess what else is valid.
  [[nodiscard]] std::vector<std::string> samples() const;

  ProblemFiles files_;
  std::optional<Case> own_case_;
  std::uint64_t seed_;
  std::optional<Jury> jury_;
  std::optional<Validator> validator_;
  std::optional<Generator> generator_;
  std::optional<SeededTests> seeded_;
  std::shared_ptr<const spec::Spec> spec_;
  Task task_;
};

}  // namespace flipcheck
