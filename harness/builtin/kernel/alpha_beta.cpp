#include "harness/builtin/kernel/alpha_beta.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

namespace flipcheck::kernel {
namespace {

struct Child {
  Bitboard mover;
  Bitboard opponent;
  int replies;
};

/// The score, clamped to the range from `alpha` to `beta`.
int score_within(const sut::FlipFunctions& rules, Bitboard mover, Bitboard opponent, int alpha,
                 int beta) {
  Bitboard moves = rules.moves(mover, opponent);
  if (moves == 0) {
    if (rules.moves(opponent, mover) != 0) {
      return -score_within(rules, opponent, mover, -beta, -alpha);
    }
    const int lead = std::popcount(mover) - std::popcount(opponent);
    const int empty = std::popcount(~(mover | opponent));
    return std::clamp(lead == 0 ? 0 : lead + (lead > 0 ? empty : -empty), alpha, beta);
  }
  std::array<Child, 64> storage;
  const std::span children(storage.data(), std::popcount(moves));
  for (Child& child : children) {
    const Bitboard flips = rules.flips(mover, opponent, std::countr_zero(moves));
    child = {opponent ^ flips, mover | flips | (moves & -moves), 0};
    child.replies = std::popcount(rules.moves(child.mover, child.opponent));
    moves &= moves - 1;
  }
  // A move that leaves few replies is often good, and is cheap to search.
  std::ranges::sort(children, {}, &Child::replies);
  for (const Child& child : children) {
    alpha = -score_within(rules, child.mover, child.opponent, -beta, -alpha);
    if (alpha == beta) break;
  }
  return alpha;
}

}  // namespace

int alpha_beta_score(Bitboard mover, Bitboard opponent) {
  return score_within(sut::flip_functions(sut::default_kernel()), mover, opponent, -64, 64);
}

}  // namespace flipcheck::kernel
