// The programs that judge a solution, built and put to the test before they are believed.
#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/checker.hpp"
#include "harness/problem/interactor.hpp"
#include "harness/problem/reference.hpp"

namespace flipcheck {

class Jury {
 public:
  /// Builds them. `files` must outlive it.
  Jury(const ProblemFiles& files, int jobs);

  /// Tries the checker and the interactor on garbage, and the reference on cases that have answers.
  /// A package's reference is the first accepted submission that passes.
  void try_out(const Suite& first_cases);

  [[nodiscard]] const Reference* reference() const { return reference_ ? &*reference_ : nullptr; }
  [[nodiscard]] std::vector<std::string> notes() const;
  /// An interactor may read the tests' answers, and there is no reference to show whether it does.
  [[nodiscard]] bool needs_stored_answers() const;

  [[nodiscard]] Answer answer(const Case& test) const;
  [[nodiscard]] Check check(const Case& test, const std::string& output) const;
  void explain(const Failure& failure, Explanation& explanation) const;
  [[nodiscard]] Dialogue interact(const Launch& solution, const Case& test) const;

  // Once a run is over, these ask whether its verdict could be the jury's own doing.

  /// Throws if the reference has printed nothing yet, and does not for the task's first cases.
  void require_reference_to_print(const Cases& cases, std::uint64_t seed) const;
  /// Throws if the reference, asked again, disagrees with the answer that it gave.
  void require_reference_to_repeat(const Case& failing) const;
  /// A note, if nothing shows that the checker or the interactor can accept an output at all.
  [[nodiscard]] std::optional<std::string> doubt_of_rejection(const Case& failing) const;

 private:
  /// Takes the next one that builds. False if there is none.
  bool take_next_reference();
  void require_reference_to_pass(const Case& test) const;
  /// Whether it is a test that has an answer file, or was shrunk from one.
  [[nodiscard]] bool rests_on_stored_answer(const Case& test) const;

  const ProblemFiles& files_;
  std::optional<Checker> checker_;
  std::optional<Interactor> interactor_;
  std::optional<Reference> reference_;
  std::size_t accepted_tried_ = 0;
  mutable std::atomic<bool> has_accepted_ = false;
};

}  // namespace flipcheck
