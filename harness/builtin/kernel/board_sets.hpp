// The boards that a kernel is checked on.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "harness/builtin/kernel/calls.hpp"

namespace flipcheck::kernel {

struct BoardSet {
  /// What the report calls one board.
  std::string noun;
  std::vector<Query> boards{};
  /// flipcheck_solve gets the boards with at most this many empty squares. Most sets give it none,
  /// as the reference would take too long to solve all their crowded boards.
  int most_empty_to_solve = -1;
  /// Whether each empty square is asked about, and not only the board's own.
  bool on_every_square = false;

  [[nodiscard]] bool asks(const Call& call) const;
  /// The calls to `function` that this set makes on `part` of its boards.
  [[nodiscard]] Calls calls_on(std::span<const Query> part, Function function,
                               bool fills_centre) const;
};

std::vector<BoardSet> generated_boards(std::uint64_t seed);

BoardSet random_boards(int count, Choices& choices);

/// Boards with a gap in the centre and nothing else unusual: at most one disc flips. They are the
/// same on every run.
BoardSet centre_probes();

/// Each witness from the prover, and other boards that keep its mover's or its opponent's discs. A
/// witness is often nearly empty, and a fault that it reaches may need discs to flip before it
/// shows.
BoardSet boards_around(const std::vector<Query>& witnesses, Choices& choices);

/// The set's calls to these functions, in batches for a process each. The suite refers to `set`.
Suite batches_of(const BoardSet& set, const std::vector<Function>& functions,
                 const std::vector<Function>& assuming_centre);

/// How many of the set's boards any of the functions is asked about.
std::uint64_t boards_asked(const BoardSet& set, const std::vector<Function>& functions,
                           const std::vector<Function>& assuming_centre);

}  // namespace flipcheck::kernel
