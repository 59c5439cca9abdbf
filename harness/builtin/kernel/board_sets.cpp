#include "harness/builtin/kernel/board_sets.hpp"

#include <algorithm>

#include "harness/builtin/kernel/endgames.hpp"

namespace flipcheck::kernel {
namespace {

constexpr int kRandomBoards = 200'000;
constexpr int kOpeningPlies = 7;

/// Every move of every line of play of `plies` plies.
void add_lines_of_play(Bitboard mover, Bitboard opponent, int plies, std::vector<Query>& boards) {
  const Bitboard moves = plies == 0 ? 0 : reference_implementation().moves(mover, opponent);
  for (int square = 0; square < 64; ++square) {
    if ((moves >> square & 1) == 0) continue;
    boards.push_back({mover, opponent, square});
    const Bitboard flipped = reference_implementation().flips(mover, opponent, square);
    add_lines_of_play(opponent ^ flipped, mover | flipped | Bitboard{1} << square, plies - 1,
                      boards);
  }
}

BoardSet on_each_square(const std::string& noun, std::vector<Query> (*boards_on)(int, Choices&),
                        Choices& choices) {
  BoardSet set{noun};
  for (int square = 0; square < 64; ++square) {
    std::ranges::copy(boards_on(square, choices), std::back_inserter(set.boards));
  }
  return set;
}

/// A batch has about 100,000 calls, which is enough to show a fault that builds up over many, and
/// to repay a slow start.
std::size_t boards_in_batch(const BoardSet& set) { return set.on_every_square ? 4'000 : 100'000; }

}  // namespace

std::vector<BoardSet> generated_boards(std::uint64_t seed) {
  Choices choices(seed);
  std::vector<BoardSet> sets;
  sets.push_back(on_each_square("line filling", line_fillings, choices));
  sets.push_back({"extreme board", extreme_boards(choices)});
  sets.push_back(on_each_square("ray combination", ray_combinations, choices));
  sets.push_back(random_boards(kRandomBoards, choices));
  sets.push_back({"opening move"});
  add_lines_of_play(kOpening.mover, kOpening.opponent, kOpeningPlies, sets.back().boards);
  sets.push_back({"endgame", endgames(choices), kMostEmptySquares});
  return sets;
}

BoardSet random_boards(int count, Choices& choices) {
  BoardSet set{"random board", std::vector<Query>(count)};
  std::ranges::generate(set.boards, [&] { return any_query(choices); });
  return set;
}

BoardSet centre_probes() {
  Choices choices(0);
  BoardSet set{.noun = "", .boards = {Query{}}, .most_empty_to_solve = kMostEmptySquares};
  for (int draw = 0; draw < 20'000; ++draw) {
    Query board = any_query(choices);
    if (draw % 10 == 0) board.opponent = ~board.mover & ~(Bitboard{1} << board.square);
    const Call call = call_on(board, Function::flips);
    const int empty = std::popcount(empty_squares(call));
    const bool slow_to_solve = empty > 4 && empty <= kMostEmptySquares;
    const bool plain = std::popcount(right_answer(call)) <= 1 && !slow_to_solve;
    if (plain && (empty_squares(call) & kCentre) != 0) set.boards.push_back(board);
  }
  return set;
}

BoardSet boards_around(const std::vector<Query>& witnesses, Choices& choices) {
  constexpr int kVariations = 16;
  BoardSet set{.noun = "witness board", .on_every_square = true};
  for (const Query& witness : witnesses) {
    set.boards.push_back(board_of(witness.mover, witness.opponent));
    for (int count = 0; count < kVariations; ++count) {
      set.boards.push_back(board_of(witness.mover, choices.bits() & ~witness.mover));
      set.boards.push_back(board_of(choices.bits() & ~witness.opponent, witness.opponent));
    }
  }
  return set;
}

bool BoardSet::asks(const Call& call) const {
  return may_be_asked(call) && (call.function != Function::solve ||
                                std::popcount(empty_squares(call)) <= most_empty_to_solve);
}

Calls BoardSet::calls_on(std::span<const Query> part, Function function, bool fills_centre) const {
  Choices colours(part.size());
  Calls calls;
  for (const Query& board : part) {
    Call call = call_on(board, function);
    if (fills_centre) call = with_centre_filled(call, colours.bits());
    const bool all = on_every_square && takes_square(function);
    const int last = all ? 63 : call.square;
    for (call.square = all ? 0 : last; call.square <= last; ++call.square) {
      if (asks(call)) calls.push_back(call);
    }
  }
  return calls;
}

std::uint64_t boards_asked(const BoardSet& set, const std::vector<Function>& functions,
                           const std::vector<Function>& assuming_centre) {
  return std::ranges::count_if(set.boards, [&](const Query& board) {
    return std::ranges::any_of(functions, [&](Function function) {
      const Call call = call_on(board, function);
      const bool fills = std::ranges::count(assuming_centre, function) != 0;
      return set.asks(fills ? with_centre_filled(call, 0) : call);
    });
  });
}

Suite batches_of(const BoardSet& set, const std::vector<Function>& functions,
                 const std::vector<Function>& assuming_centre) {
  std::vector<std::pair<Function, std::span<const Query>>> batches;
  for (const Function function : functions) {
    if (function == Function::solve && set.most_empty_to_solve < 0) continue;
    for (std::span rest = set.boards; !rest.empty();) {
      batches.emplace_back(function, rest.first(std::min(rest.size(), boards_in_batch(set))));
      rest = rest.subspan(batches.back().second.size());
    }
  }
  return {batches.size(), [=, &set](std::uint64_t index) {
            const auto [function, boards] = batches[index];
            const bool fills = std::ranges::count(assuming_centre, function) != 0;
            return Case{.input = input_of(set.calls_on(boards, function, fills))};
          }};
}

}  // namespace flipcheck::kernel
