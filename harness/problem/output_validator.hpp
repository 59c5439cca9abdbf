// A checker or an interactor, which ICPC calls an output validator: the trial that finds its
// convention, and the verdict in its ruling.
#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/convention.hpp"
#include "harness/stress/oracle.hpp"

namespace flipcheck {

class OutputValidator {
 public:
  /// Builds it. `role` is "checker" or "interactor", and `files` must outlive it.
  OutputValidator(std::string_view role, const HelperSource& source, const ProblemFiles& files);

  [[nodiscard]] const Helper& helper() const { return helper_; }
  [[nodiscard]] Convention convention() const { return convention_; }

  /// Calls `ask` with the program's convention. While that is unknown, it tries ICPC's and then
  /// testlib's. Only 42, 43 or a pass makes it known, as a wrong call may well end with code 1.
  [[nodiscard]] Ruling by_trial(const std::function<Ruling(Convention)>& ask) const;

  /// Calls it as a checker.
  [[nodiscard]] Ruling rule_on(const Case& test, std::string_view output,
                               const ValidatorFlags& flags) const;

  /// Takes CMS's convention if it prints a full score for the answer, and less for a wrong output.
  void try_as_cms(const Case& test) const;

  /// Blames the program if it gave none. Points are compared with those for a right output, which
  /// `right` is asked for only then.
  [[nodiscard]] Assessment verdict_in(const Ruling& ruling, const Case& test,
                                      std::string_view output,
                                      const std::function<std::optional<Ruling>()>& right) const;

 private:
  [[nodiscard]] Ruling call(Convention convention, const Case& test, std::string_view output,
                            const ValidatorFlags& flags) const;

  const ProblemFiles& files_;
  std::string role_;
  Helper helper_;
  mutable std::atomic<Convention> convention_;
};

/// A package's own test has one set of flags. Another input may belong to any group of tests.
std::vector<ValidatorFlags> flags_that_may_apply(const ProblemFiles& files, const Case& test);

}  // namespace flipcheck
