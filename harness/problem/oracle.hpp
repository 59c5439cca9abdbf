// What tells whether a solution of a user's problem is right: the reference, the checker and the
// interactor. They are built, and put to the test before they are believed.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/problem/checker.hpp"
#include "harness/problem/interactor.hpp"
#include "harness/problem/reference.hpp"

namespace flipcheck {

class ProblemOracle {
 public:
  /// Builds the programs. `files` must outlive it.
  ProblemOracle(const ProblemFiles& files, ReferenceSettings settings, int jobs);

  /// Tries the checker and the interactor on garbage, and the reference on cases that have answers.
  /// A package's reference is the first accepted submission that passes.
  void try_out(const Suite& first_cases);

  /// The one in use, or null.
  [[nodiscard]] const Reference* reference() const { return reference_.get(); }
  [[nodiscard]] std::vector<std::string> notes() const;
  /// An interactor may read the tests' answers, and there is no reference to show whether it does.
  [[nodiscard]] bool needs_stored_answers() const;
  /// Empty inputs without end, if the interactor draws its own tests.
  [[nodiscard]] std::optional<Cases> own_cases() const;

  [[nodiscard]] bool answers_new_inputs() const {
    return reference_ || (files_.checker && !files_.is_package);
  }
  [[nodiscard]] Answer answer(const Case& test) const;
  [[nodiscard]] Assessment check(const Case& test, const std::string& output) const;
  [[nodiscard]] Assessment check_ignoring_case(const Case& test, const std::string& output) const;
  void explain(const Failure& failure, Explanation& explanation) const;
  [[nodiscard]] Dialogue interact(const Launch& solution, const Case& test) const;

  // Once a run is over, these ask whether its verdict could be the oracle's own doing.

  /// Throws if the verdict lacks the evidence that it needs. `failing` is null if no case failed.
  void require_proof_of(Verdict verdict, const Case* failing) const;
  /// Throws if the reference has printed nothing yet, and does not for the task's first cases.
  void require_reference_to_print(const Cases& cases, std::uint64_t seed) const;
  /// A note, if nothing shows that the checker or the interactor can accept an output at all.
  [[nodiscard]] std::optional<std::string> doubt_of_rejection(const Case& failing) const;

 private:
  /// Null if it is the solution itself, or if it does not build here.
  [[nodiscard]] std::unique_ptr<Reference> built(const Source& accepted) const;
  void take_next_reference();
  /// Blames it if it fails the test. Returns false if it is too slow to tell.
  bool require_to_pass(const Reference& reference, const Case& test) const;
  void require_an_accepted_one_to_pass(const Case& test, Verdict verdict) const;
  /// Whether it is a test that has an answer file, or was shrunk from one.
  [[nodiscard]] bool rests_on_stored_answer(const Case& test) const;

  const ProblemFiles& files_;
  ReferenceSettings settings_;
  std::optional<Checker> checker_;
  std::optional<Interactor> interactor_;
  std::unique_ptr<Reference> reference_;
  std::size_t accepted_tried_ = 0;
  mutable std::atomic<bool> has_accepted_ = false;
};

}  // namespace flipcheck
