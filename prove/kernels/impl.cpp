// impl/'s moves and flips as a user's kernel. KERNEL names a namespace, such as `avx2`, whose
// header is included from the command line.
using flipcheck::impl::Bitboard;
namespace kernel = flipcheck::impl::KERNEL;

extern "C" Bitboard flipcheck_moves(Bitboard mover, Bitboard opponent) {
  return kernel::moves(mover, opponent);
}

extern "C" Bitboard flipcheck_flips(Bitboard mover, Bitboard opponent, int square) {
  return kernel::flips(mover, opponent, square);
}
