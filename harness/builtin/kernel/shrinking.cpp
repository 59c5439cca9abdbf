#include "harness/builtin/kernel/shrinking.hpp"

#include <algorithm>
#include <numeric>
#include <span>

#include "harness/builtin/kernel/calls.hpp"
#include "harness/engine/chunks.hpp"
#include "harness/engine/shrink.hpp"

namespace flipcheck::kernel {
namespace {

/// Offers a board in place of the last call's. If it is taken, the pass's `call` follows.
using Offer = std::function<bool(Bitboard mover, Bitboard opponent)>;

std::vector<Bitboard> squares_in(Bitboard set) {
  std::vector<Bitboard> squares;
  for (; set != 0; set &= set - 1) squares.push_back(set & -set);
  return squares;
}

/// Offers `set` without ever smaller parts of it.
void thin_out(Bitboard set, const std::function<bool(Bitboard kept)>& accepts) {
  std::vector<Bitboard> squares = squares_in(set);
  delete_chunks(squares, [&](const std::vector<Bitboard>& rest) {
    return accepts(std::accumulate(rest.begin(), rest.end(), Bitboard{0}));
  });
}

/// Fewer discs. An endgame is simpler with fewer empty squares, and then fewer of the mover's
/// discs.
int weight_of(const std::string& input) {
  const Call call = calls_in(input.substr(input.size() - sizeof(Call)))[0];
  const int empty = std::popcount(empty_squares(call));
  return returns_squares(call.function) ? 64 - empty : 64 * empty + std::popcount(call.mover);
}

/// In at most 16 stretches a round, as a fault that counts calls lets none of 100,000 go.
void drop_earlier_calls(const Case& start, const Attempt& attempt) {
  const Calls calls = calls_in(start.input);
  const std::span earlier(calls.data(), calls.size() - 1);
  const std::size_t length = earlier.size() / 16 + 1;
  std::vector<std::span<const Call>> stretches;
  for (std::size_t first = 0; first < earlier.size(); first += length) {
    stretches.push_back(earlier.subspan(first, std::min(length, earlier.size() - first)));
  }
  delete_chunks(stretches, [&](const auto& rest) {
    Calls kept;
    for (const auto stretch : rest) kept.insert(kept.end(), stretch.begin(), stretch.end());
    kept.push_back(calls.back());
    return attempt(input_of(kept));
  });
}

void drop_discs(const Call& call, const Offer& offer) {
  thin_out(call.mover | call.opponent,
           [&](Bitboard kept) { return offer(call.mover & kept, call.opponent & kept); });
}

/// Pulls in the end of a run: one of the mover's discs takes the place of an opposing one.
void shorten_runs(const Call& call, const Offer& offer) {
  for (const Bitboard own : squares_in(call.mover)) {
    for (const Bitboard other : squares_in(call.opponent)) {
      if ((call.mover & own) == 0) break;
      offer(call.mover ^ own ^ other, call.opponent & ~other);
    }
  }
}

/// A wrong score often comes from a position later in the game.
void play_on(const Call& call, const Offer& offer) {
  const Call start = call;
  for (const Bitboard at : squares_in(empty_squares(start))) {
    const Bitboard flips =
        reference_implementation().flips(start.mover, start.opponent, std::countr_zero(at));
    if (flips != 0 && offer(start.opponent ^ flips, start.mover | flips | at)) return;
  }
}

void fill_squares(const Call& call, const Offer& offer) {
  for (const Bitboard at : squares_in(empty_squares(call))) {
    if (!offer(call.mover, call.opponent | at)) offer(call.mover | at, call.opponent);
  }
}

void turn_discs_over(const Call& call, const Offer& offer) {
  thin_out(call.mover, [&](Bitboard kept) { return offer(kept, ~empty_squares(call) ^ kept); });
}

ShrinkPass on_last_board(std::string name, bool for_endgames,
                         void (*pass)(const Call& call, const Offer& offer)) {
  const auto run = [=](const Case& start, const Attempt& attempt) {
    Calls calls = calls_in(start.input);
    Call call = calls.back();
    if (call.function == Function::perft || returns_squares(call.function) == for_endgames) return;
    pass(call, [&](Bitboard mover, Bitboard opponent) {
      calls.back() = {mover, opponent, call.square, call.function};
      if (!may_be_asked(calls.back()) || !attempt(input_of(calls))) return false;
      call = calls.back();
      return true;
    });
  };
  return {std::move(name), run, /*share=*/0.3};
}

}  // namespace

Shrinking shrinking_of_calls() {
  return {.passes = {{"drop earlier calls", drop_earlier_calls, /*share=*/0.3},
                     on_last_board("drop discs", false, drop_discs),
                     on_last_board("shorten runs", false, shorten_runs),
                     on_last_board("play on", true, play_on),
                     on_last_board("fill squares", true, fill_squares),
                     on_last_board("turn discs over", true, turn_discs_over)},
          .weight = weight_of,
          .seconds = 60};
}

}  // namespace flipcheck::kernel
