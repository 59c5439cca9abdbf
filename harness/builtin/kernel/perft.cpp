#include "harness/builtin/kernel/perft.hpp"

#include "harness/builtin/records/position.hpp"
#include "harness/builtin/verify/queries.hpp"

namespace flipcheck::kernels {
namespace {

std::uint64_t leaves_below(const reference::Game& game, int depth, int jobs) {
  return impl::perft(discs_of(game.board, game.to_move),
                     discs_of(game.board, opposite(game.to_move)), depth, sut::default_kernel(),
                     jobs);
}

/// None if the game is over.
std::vector<Branch> branches_of(const reference::Game& game, int depth, int jobs) {
  std::vector<Branch> branches;
  for (const reference::Square move : legal_moves(game.board, game.to_move)) {
    reference::Game next = game;
    play(next, move);
    branches.push_back({square_name(index_of(move)), leaves_below(next, depth - 1, jobs)});
  }
  const reference::Game passed{game.board, opposite(game.to_move)};
  if (branches.empty() && can_move(passed.board, passed.to_move)) {
    branches.push_back({"pass", leaves_below(passed, depth - 1, jobs)});
  }
  return branches;
}

std::optional<std::uint64_t> published_count(const reference::Game& game, int depth) {
  const bool opening = discs_of(game.board, game.to_move) == kOpening.mover &&
                       discs_of(game.board, opposite(game.to_move)) == kOpening.opponent;
  if (!opening || depth >= std::ssize(published_perft())) return std::nullopt;
  return published_perft()[depth];
}

}  // namespace

PerftCount perft_from(const std::string& position, int depth, bool divide, int jobs) {
  const reference::Game game =
      position.empty() ? reference::opening() : records::position_in(position);
  PerftCount count{.published = published_count(game, depth)};
  if (divide && depth > 0) count.branches = branches_of(game, depth, jobs);
  if (count.branches.empty()) count.leaves = leaves_below(game, depth, jobs);
  for (const Branch& branch : count.branches) count.leaves += branch.leaves;
  return count;
}

}  // namespace flipcheck::kernels
