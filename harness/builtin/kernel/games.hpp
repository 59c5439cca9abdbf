// The positions of recorded games, for --games, and an account of those that cannot be checked.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "harness/builtin/kernel/board_sets.hpp"

namespace flipcheck::kernel {

/// Recorded positions that one function was not asked about.
struct LeftOut {
  Function function;
  std::uint64_t positions;
  /// What is true of each position, such as "has an empty centre square".
  std::string reason;

  [[nodiscard]] std::string sentence() const;
};

struct RecordedGames {
  /// Every position of every game, once.
  BoardSet positions;
  /// The positions that are set up as a record's start and are too deep for flipcheck_solve to get
  /// among `positions`. A position that a game only passes through is never one of these.
  BoardSet deep_endgames;
  /// The games that are not of 8×8 Othello, or cannot be replayed.
  std::uint64_t skipped = 0;

  /// Throws Error if there are positions, and none of the functions can be asked about any.
  [[nodiscard]] std::vector<LeftOut> left_out(const std::vector<Function>& functions,
                                              const std::vector<Function>& assuming_centre) const;
};

/// Throws Error for a file that cannot be read, or a game that cannot be played.
RecordedGames recorded_games(const std::vector<std::string>& files);

}  // namespace flipcheck::kernel
