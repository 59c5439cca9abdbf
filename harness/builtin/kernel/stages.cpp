#include "harness/builtin/kernel/stages.hpp"

#include <algorithm>

#include "harness/builtin/kernel/endgames.hpp"

namespace flipcheck::kernels {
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

Stage on_each_square(const std::string& noun, std::vector<Query> (*boards_on)(int, Choices&),
                     Choices& choices) {
  Stage stage{noun};
  for (int square = 0; square < 64; ++square) {
    std::ranges::copy(boards_on(square, choices), std::back_inserter(stage.boards));
  }
  return stage;
}

bool is_for(const Stage& stage, Function function) {
  return function != Function::solve || stage.has_endgames;
}

/// About 100,000 calls: enough for a fault that builds up, and to repay a slow start.
std::size_t boards_in_batch(const Stage& stage) { return stage.on_every_square ? 4'000 : 100'000; }

}  // namespace

std::vector<Stage> generated_stages(std::uint64_t seed) {
  Choices choices(seed);
  std::vector<Stage> stages;
  stages.push_back(on_each_square("line filling", line_fillings, choices));
  stages.push_back({"extreme board", extreme_boards(choices)});
  stages.push_back(on_each_square("ray combination", ray_combinations, choices));
  stages.push_back({"random board", std::vector<Query>(kRandomBoards)});
  std::ranges::generate(stages.back().boards, [&] { return any_query(choices); });
  stages.push_back({"opening move"});
  add_lines_of_play(kOpening.mover, kOpening.opponent, kOpeningPlies, stages.back().boards);
  stages.push_back({"endgame", endgames(choices), /*has_endgames=*/true});
  return stages;
}

Stage centre_probes() {
  Choices choices(0);
  Stage stage{.noun = "", .boards = {Query{}}, .has_endgames = true};
  for (int draw = 0; draw < 20'000; ++draw) {
    Query board = any_query(choices);
    if (draw % 10 == 0) board.opponent = ~board.mover & ~(Bitboard{1} << board.square);
    const Call call = call_on(board, Function::flips);
    const int empty = std::popcount(empty_squares(call));
    const bool slow_to_solve = empty > 4 && empty <= kMostEmptySquares;
    const bool plain = std::popcount(right_answer(call)) <= 1 && !slow_to_solve;
    if (plain && (empty_squares(call) & kCentre) != 0) stage.boards.push_back(board);
  }
  return stage;
}

Calls calls_on(std::span<const Query> boards, Function function, bool fills_centre,
               bool on_every_square) {
  Choices colours(boards.size());
  Calls calls;
  for (const Query& board : boards) {
    Call call = call_on(board, function);
    if (fills_centre) call = with_centre_filled(call, colours.bits());
    const bool all = on_every_square && takes_square(function);
    const int last = all ? 63 : call.square;
    for (call.square = all ? 0 : last; call.square <= last; ++call.square) {
      if (may_be_asked(call)) calls.push_back(call);
    }
  }
  return calls;
}

std::uint64_t boards_asked(const Stage& stage, const std::vector<Function>& functions,
                           const std::vector<Function>& assuming_centre) {
  return std::ranges::count_if(stage.boards, [&](const Query& board) {
    return std::ranges::any_of(functions, [&](Function function) {
      const Call call = call_on(board, function);
      const bool fills = std::ranges::count(assuming_centre, function) != 0;
      return is_for(stage, function) && may_be_asked(fills ? with_centre_filled(call, 0) : call);
    });
  });
}

Suite batches_of(const Stage& stage, const std::vector<Function>& functions,
                 const std::vector<Function>& assuming_centre) {
  std::vector<std::pair<Function, std::span<const Query>>> batches;
  for (const Function function : functions) {
    if (!is_for(stage, function)) continue;
    for (std::span rest = stage.boards; !rest.empty();) {
      batches.emplace_back(function, rest.first(std::min(rest.size(), boards_in_batch(stage))));
      rest = rest.subspan(batches.back().second.size());
    }
  }
  return {
      batches.size(), [=, &stage](std::uint64_t index) {
        const auto [function, boards] = batches[index];
        const bool fills = std::ranges::count(assuming_centre, function) != 0;
        return Case{.input = input_of(calls_on(boards, function, fills, stage.on_every_square))};
      }};
}

}  // namespace flipcheck::kernels
