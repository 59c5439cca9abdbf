// The solution that is taken to be right, as far as its size allows and its conduct bears out.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "harness/engine/reference_budget.hpp"
#include "harness/engine/reference_crashes.hpp"
#include "harness/stress/oracle.hpp"
#include "harness/toolchain/helper.hpp"

namespace flipcheck {

/// How a run asks its reference.
struct ReferenceSettings {
  Limits solutions_limits{};
  /// A run that is not against the clock can afford every slow answer.
  bool is_timed = true;
  bool sanitize = true;
  std::string named_files{};
};

/// Any thread may use it.
class Reference {
 public:
  /// Builds it. It gets more time and memory than the solution.
  Reference(const Source& source, const ReferenceSettings& settings);

  [[nodiscard]] const Helper& helper() const { return helper_; }
  /// For a dialogue.
  [[nodiscard]] Helper::Prepared prepare() const;

  /// Throws HelperError for a crash or an endless loop that the case's size does not explain.
  [[nodiscard]] Answer answer(const Case& test) const;
  /// The answer that a program may be accused on: it comes from a fresh process, every repeat of it
  /// passes `check`, and in C or C++ the sanitizers find nothing. Throws HelperError otherwise.
  [[nodiscard]] std::string confirmed_answer(const Case& test,
                                             const decltype(Oracle::check)& check) const;
  [[nodiscard]] bool has_printed() const { return has_printed_; }

  /// Asks about more of `cases` until its crashes are either put down to size, or throw
  /// HelperError.
  void require_crashes_explained(const Cases& cases, std::uint64_t seed) const;
  /// The note that says how large the cases were that it answered.
  [[nodiscard]] std::string note_of_reach() const;
  /// The note that quotes a crash that was put down to size.
  [[nodiscard]] std::optional<std::string> note_of_crashes() const;

 private:
  [[nodiscard]] Run run_on(const Case& test, double seconds, Start start) const;
  [[nodiscard]] Answer excuse_crash(const Case& test, const Run& crash) const;
  [[nodiscard]] std::optional<Run> run_under_sanitizers(const Case& test) const;
  [[noreturn]] void blame(const Failure& crash) const;

  Source source_;
  Helper helper_;
  Limits limits_;
  ReferenceSettings settings_;
  mutable ReferenceBudget budget_;
  mutable ReferenceCrashes crashes_;
  mutable std::atomic<bool> has_printed_ = false;
  mutable std::once_flag sanitized_once_;
  mutable std::optional<Helper> sanitized_;
};

}  // namespace flipcheck
