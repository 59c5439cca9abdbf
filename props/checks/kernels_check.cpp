// impl/'s flips and Yin-Yang solver, held to the reference on any board, whether play reaches it or
// not. It goes through the installed library, as a user's own check would.
#include <flipcheck/check.hpp>

#include "harness/builtin/implementations.hpp"

namespace flipcheck {
namespace {

const Implementation& best_kernel() { return kernel_implementations().back(); }

Bitboard set_of(std::string_view board, char disc) {
  Bitboard set = 0;
  for (std::size_t at = 0; at < board.size(); ++at) set |= Bitboard{board[at] == disc} << at;
  return set;
}

template <const Implementation& kSide()>
Bitboard flips(std::string board, int square) {
  board[square] = '-';
  return kSide().flips(set_of(board, 'X'), set_of(board, 'O'), square);
}

template <const Implementation& kSide()>
int margin(std::string grid, const std::vector<int>& empty) {
  for (const int square : empty) grid[square] = '-';
  return kSide().margin(set_of(grid, 'X'), set_of(grid, 'O'));
}

FLIPCHECK(flips, "board=[XO-]{64} square=0..63", flips<best_kernel>,
          flips<reference_implementation>);
FLIPCHECK(yinyang, "grid=[XO]{16} k=1..16; empty[k]=0..15 distinct", margin<best_kernel>,
          margin<reference_implementation>);

}  // namespace
}  // namespace flipcheck
