// A verdict, and the case and the run that show it.
#pragma once

#include <optional>
#include <string>

#include "harness/base/run.hpp"
#include "harness/engine/case.hpp"

namespace flipcheck {

enum class Verdict { AC, WA, PE, TLE, MLE, OLE, RE, CE, UB };

std::string code_of(Verdict verdict);
std::string meaning_of(Verdict verdict);

/// Whether the program ended well, and it is its output that is at fault.
inline bool is_wrong_output(Verdict verdict) {
  return verdict == Verdict::WA || verdict == Verdict::PE;
}

struct Failure {
  Verdict verdict = Verdict::WA;
  /// With its answer, where there is one.
  Case test{};
  Run run{};
  /// Which solver or function fails, where several are under test.
  std::string culprit{};
  /// From the checker or the sanitizer.
  std::string message{};
  /// For one that fails only now and then: of how many runs on this input, and how often.
  int runs = 1;
  int failing_runs = 1;

  [[nodiscard]] bool is_intermittent() const { return failing_runs < runs; }
  /// Shrinking keeps to this, or it would drift to another fault.
  [[nodiscard]] bool same_way_as(const Failure& other) const {
    return verdict == other.verdict && culprit == other.culprit &&
           (verdict != Verdict::RE || (run.end == other.run.end && run.code == other.run.code));
  }
};

}  // namespace flipcheck
