#include "harness/builtin/kernel/calls.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/builtin/kernel/alpha_beta.hpp"
#include "reference/othello_endgame.hpp"

namespace flipcheck::kernel {

std::string name_of(Function function) {
  constexpr std::array kNames{"moves", "flips", "last_flips", "solve", "perft"};
  return kNames.at(static_cast<std::size_t>(function));
}

bool may_be_asked(const Call& call) {
  const Bitboard empty = empty_squares(call);
  if ((call.mover & call.opponent) != 0) return false;
  if (takes_square(call.function) && (empty >> call.square & 1) == 0) return false;
  if (call.function == Function::last_flips) return std::popcount(empty) == 1;
  return call.function != Function::solve || std::popcount(empty) <= kMostEmptySquaresIfSetUp;
}

Call with_centre_filled(Call call, Bitboard own) {
  const Bitboard holes = empty_squares(call) & kCentre;
  call.mover |= holes & own;
  call.opponent |= holes & ~own;
  return call;
}

std::uint64_t right_answer(const Call& call) {
  const auto [mover, opponent, square, function] = call;
  if (function == Function::perft) return published_perft().at(square);
  if (function == Function::solve) {
    return std::popcount(empty_squares(call)) <= kMostEmptySquares
               ? perfect_score(game_of(mover, opponent))
               : alpha_beta_score(mover, opponent);
  }
  if (function == Function::moves) return reference_implementation().moves(mover, opponent);
  const Bitboard flips = reference_implementation().flips(mover, opponent, square);
  return function == Function::flips ? flips : std::popcount(flips);
}

std::string spelled(Function function, std::uint64_t answer) {
  return returns_squares(function) ? fmt::format("{:#018x}", answer)
                                   : std::to_string(static_cast<std::int64_t>(answer));
}

std::string spelled(const Call& call) {
  return fmt::format("flipcheck_{}({:#018x}, {:#018x}{})", name_of(call.function), call.mover,
                     call.opponent,
                     takes_square(call.function) ? fmt::format(", {}", call.square) : "");
}

std::string input_of(const Calls& calls) {
  return {reinterpret_cast<const char*>(calls.data()), calls.size() * sizeof(Call)};
}

Calls calls_in(const std::string& input) {
  Calls calls(input.size() / sizeof(Call));
  std::ranges::copy(input, reinterpret_cast<char*>(calls.data()));
  return calls;
}

}  // namespace flipcheck::kernel
