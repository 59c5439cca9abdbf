// Calls to a kernel's functions. A case's input is a list of them, for one process to make in turn.
#pragma once

#include <bit>
#include <string>
#include <vector>

#include "harness/builtin/kernel/driver/exchange.hpp"
#include "harness/builtin/verify/queries.hpp"

namespace flipcheck::kernel {

using Calls = std::vector<Call>;

/// The functions that a kernel may define.
inline constexpr std::array kFunctions{Function::moves, Function::flips, Function::last_flips,
                                       Function::solve};

/// Every solver must take this many empty squares, and the reference can solve them.
inline constexpr int kMostEmptySquares = 10;
/// A position that the user sets up may have this many, as the easier published problems do.
inline constexpr int kMostEmptySquaresIfSetUp = 16;

/// The name without its "flipcheck_".
std::string name_of(Function function);

inline bool takes_square(Function function) {
  return function == Function::flips || function == Function::last_flips;
}

/// Whether it answers with a set of squares, and not a number.
inline bool returns_squares(Function function) {
  return function == Function::moves || function == Function::flips;
}

/// A query about the board's first empty square, if it has one.
inline Query board_of(Bitboard mover, Bitboard opponent) {
  return {mover, opponent, std::countr_zero(~(mover | opponent)) % 64};
}

inline Call call_on(const Query& board, Function function) {
  return {board.mover, board.opponent, takes_square(function) ? board.square : 0, function};
}

inline Bitboard empty_squares(const Call& call) { return ~(call.mover | call.opponent); }

/// Whether the function is ever asked about such a board.
bool may_be_asked(const Call& call);

/// Fills the centre's empty squares: those in `own` with the mover's discs, and the others with the
/// opponent's. If the call was about a move in the centre, it may then no longer be asked.
Call with_centre_filled(Call call, Bitboard own);

/// The reference's answer, or alpha_beta_score's for an endgame that is too deep for the reference.
/// A negative number wraps.
std::uint64_t right_answer(const Call& call);

/// An answer as C would write it.
std::string spelled(Function function, std::uint64_t answer);
std::string spelled(const Call& call);

std::string input_of(const Calls& calls);
Calls calls_in(const std::string& input);

}  // namespace flipcheck::kernel
