// A case, a verdict, and the evidence that joins them.
#pragma once

#include <optional>
#include <string>

#include "harness/process/process.hpp"

namespace flipcheck {

struct Case {
  /// Where it comes from: a file, or "generated case 3 of seed 1".
  std::string name{};
  std::string input{};
  std::optional<std::string> answer{};
  /// The generator's own record of how it made the input, for a pass that shrinks through it.
  std::string draws{};
  /// False for a case that is known to be too large for the reference.
  bool comparable = true;
  /// In the statement's terms, such as n. Only Task::scaled sets it.
  double size = 0;
};

enum class Verdict { AC, WA, PE, TLE, MLE, OLE, RE, CE, UB };

std::string code_of(Verdict verdict);
std::string meaning_of(Verdict verdict);

struct Failure {
  Verdict verdict = Verdict::WA;
  /// With its answer, where there is one.
  Case test{};
  Run run{};
  /// Which solver or function fails, where several are under test.
  std::string culprit{};
  /// From the checker or the sanitizer.
  std::string message{};

  /// Shrinking keeps to this, or it would drift to another fault.
  [[nodiscard]] bool same_way_as(const Failure& other) const {
    return verdict == other.verdict && culprit == other.culprit &&
           (verdict != Verdict::RE || (run.end == other.run.end && run.code == other.run.code));
  }
};

}  // namespace flipcheck
