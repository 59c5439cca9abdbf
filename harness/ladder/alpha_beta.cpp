// Bitboard alpha-beta with a transposition table and symmetry.
#include "harness/ladder/ladder.hpp"

namespace flipcheck {

Rung rung_alpha_beta() {
  return {.name = "alpha-beta", .margin = subject::searched_margin, .searches = true};
}

}  // namespace flipcheck
