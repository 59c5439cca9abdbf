// Runs a solution against an interactor, and stands between them to learn who failed first.
//
// "First" is by the order of the bytes, and not by the clock. Say that the solution prints a guess
// and then crashes. The interactor is not told of the crash until it has read the guess and asks
// for more. If it rejects the guess, it has ended first, however slow it is. If it asks for more,
// it has found nothing wrong so far, and the crash came first.
#pragma once

#include <functional>
#include <string>

#include "harness/process/process.hpp"

namespace flipcheck {

struct Interaction {
  Run solution{};
  Run interactor{};
  /// As in an ICPC .interaction file: "<" starts the interactor's lines, and ">" the solution's.
  std::string transcript{};
  /// The interactor ended before it could know that the solution had.
  bool interactor_ended_first = false;
  /// The interactor read something of the solution's, if only the end of an empty output.
  bool interactor_listened = false;
  /// Wall time for which the next move was the interactor's.
  double interactor_seconds = 0;
  /// The solution reached its idle limit while the interactor was reading too.
  bool deadlocked = false;
  /// In a deadlock on the interactor's turn, what it wrote once its input was closed.
  std::string held_back{};
};

/// If the interactor ends first in a way that `settles` the dialogue, the solution is stopped. The
/// interactor's idle limit runs only from the solution's end, as waiting for that is its job.
Interaction relay(Launch solution, Launch interactor,
                  const std::function<bool(const Run& interactor)>& settles);

}  // namespace flipcheck
