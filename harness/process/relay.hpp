// Runs a solution against an interactor, and stands between them to see who does what first.
#pragma once

#include <string>

#include "harness/process/process.hpp"

namespace flipcheck {

struct Interaction {
  Run solution{};
  Run interactor{};
  /// As in an ICPC .interaction file: "<" starts the interactor's lines, and ">" the solution's.
  std::string transcript{};
  /// It ended before it could know that the solution had.
  bool interactor_ended_first = false;
  /// Wall time for which the next move was the interactor's.
  double interactor_seconds = 0;
  /// The solution ran out of patience while the interactor was reading too.
  bool deadlocked = false;
  /// In a deadlock on the interactor's turn, what it wrote once its input was closed.
  std::string held_back{};
};

Interaction relay(Launch solution, Launch interactor);

}  // namespace flipcheck
