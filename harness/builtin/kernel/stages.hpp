// The boards that a kernel is checked on.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "harness/builtin/kernel/calls.hpp"

namespace flipcheck::kernels {

struct Stage {
  std::string noun;
  std::vector<Query> boards{};
  /// The reference takes too long to solve every crowded board of the others.
  bool has_endgames = false;
  /// Whether each empty square is asked about, and not only the board's own.
  bool on_every_square = false;
};

std::vector<Stage> generated_stages(std::uint64_t seed);

/// Every position of the games in these files. Throws Error for one that cannot be read or played.
Stage recorded_games(const Words& files);

/// Boards with a gap in the centre and nothing else unusual: at most one disc flips. They are the
/// same on every run.
Stage centre_probes();

/// The stage's calls to these functions, in batches for a process each. It refers to `stage`.
Suite batches_of(const Stage& stage, const std::vector<Function>& functions,
                 const std::vector<Function>& assuming_centre);

/// How many of its boards any of the functions is asked about.
std::uint64_t boards_asked(const Stage& stage, const std::vector<Function>& functions,
                           const std::vector<Function>& assuming_centre);

/// Those that may be asked.
Calls calls_on(std::span<const Query> boards, Function function, bool fills_centre,
               bool on_every_square = false);

}  // namespace flipcheck::kernels
