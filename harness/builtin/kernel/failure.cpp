// How a kernel's failure is shown.
#include <fmt/format.h>

#include "harness/builtin/kernel/check.hpp"
#include "harness/builtin/problems/boards.hpp"

namespace flipcheck {

std::string KernelFailure::call() const {
  const std::string discs = fmt::format("{:#018x}, {:#018x}", query.mover, query.opponent);
  if (!flips) return fmt::format("flipcheck_moves({})", discs);
  return fmt::format("flipcheck_flips({}, {})", discs, query.square);
}

std::vector<Diagram> KernelFailure::boards() const {
  Diagram before = diagram_of("before", game_of(query.mover, query.opponent).board);
  before.lettered_columns = true;
  if (flips) before.move = query.square;
  const auto showing = [&](const std::string& title, Bitboard answer) {
    Diagram after = before;
    after.title = title;
    if (flips) after.squares[query.square] = Diagram::kBlack;
    for (int square = 0; square < 64; ++square) {
      if ((answer >> square & 1) != 0) {
        after.squares[square] = flips ? Diagram::kBlack : Diagram::kListed;
      }
      // By the bits, as a wrong bit on one of the mover's discs changes nothing that is drawn.
      if (((expected ^ got.value_or(expected)) >> square & 1) != 0) after.wrong.insert(square);
    }
    return after;
  };
  std::vector<Diagram> diagrams{before, showing("expected", expected)};
  if (got) diagrams.push_back(showing("got", *got));
  return diagrams;
}

}  // namespace flipcheck
