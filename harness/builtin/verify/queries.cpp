#include "harness/builtin/verify/queries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/builtin/problems/othello/simulator.hpp"

namespace flipcheck {
namespace {

std::vector<Bitboard> rest_of_line(int square, reference::Step step) {
  std::vector<Bitboard> squares;
  for (const reference::Step way : {step, reference::Step{-step.down, -step.right}}) {
    for (Square at = square_at(square) + way; on_board(at); at = at + way) {
      squares.push_back(Bitboard{1} << index_of(at));
    }
  }
  return squares;
}

std::vector<Query> fillings_of(int square, const std::vector<Bitboard>& line) {
  std::vector<Query> fillings{{0, 0, square}};
  for (const Bitboard at : line) {
    for (const Query& filling : std::vector(fillings)) {
      fillings.push_back({filling.mover | at, filling.opponent, square});
      fillings.push_back({filling.mover, filling.opponent | at, square});
    }
  }
  return fillings;
}

std::string simulator_game(const Query& query, bool plays) {
  Script script{game_of(query.mover, query.opponent), {std::nullopt}};
  if (plays) script.commands.emplace_back(square_at(query.square));
  return simulator::spelled(script);
}

}  // namespace

std::vector<Query> line_fillings(int square, Choices& choices) {
  std::vector<Query> queries;
  for (const reference::Step step : {reference::Step{0, 1}, {1, -1}, {1, 0}, {1, 1}}) {
    const std::vector<Bitboard> line = rest_of_line(square, step);
    Bitboard elsewhere = ~(Bitboard{1} << square);
    for (const Bitboard at : line) elsewhere ^= at;
    for (const Query& filling : fillings_of(square, line)) {
      for (const Bitboard filled : {Bitboard{0}, elsewhere, elsewhere & choices.bits()}) {
        const Bitboard own = choices.bits();
        queries.push_back(
            {filling.mover | (filled & own), filling.opponent | (filled & ~own), square});
      }
    }
  }
  return queries;
}

Query any_query(Choices& choices) {
  // Each further draw halves, or halves the lack of, a set's squares.
  const auto any_density = [&] {
    Bitboard set = choices.bits();
    const bool dense = choices.one_in(2);
    for (int draws = choices.below(3); draws > 0; --draws) {
      set = dense ? set | choices.bits() : set & choices.bits();
    }
    return set;
  };
  const int square = choices.below(64);
  const Bitboard filled = any_density() & ~(Bitboard{1} << square);
  const Bitboard own = any_density();
  return {filled & own, filled & ~own, square};
}

std::string as_simulator_input(const Query& query, bool plays) {
  return "1\n" + simulator_game(query, plays);
}

Suite extreme_simulator_inputs(std::uint64_t seed) {
  constexpr std::size_t kGames = 100;
  Choices choices(seed);
  const std::vector<Query> boards = extreme_boards(choices);
  const auto input_at = [=](std::uint64_t index) {
    const std::size_t end = std::min(boards.size(), (index + 1) * kGames);
    std::string input = fmt::format("{}\n", end - index * kGames);
    for (std::size_t at = index * kGames; at < end; ++at) {
      const auto [mover, opponent, square] = boards[at];
      const bool legal = reference_implementation().flips(mover, opponent, square) != 0;
      input += simulator_game(boards[at], legal);
    }
    return Case{fmt::format("extreme case {} of seed {}", index, seed), input};
  };
  return {(boards.size() + kGames - 1) / kGames, input_at};
}

const std::vector<std::uint64_t>& published_perft() {
  static const std::vector<std::uint64_t> counts{
      1,      4,       12,       56,        244,        1396,        8200,        55092,
      390216, 3005288, 24571284, 212258800, 1939886636, 18429641748, 184042084512};
  return counts;
}

}  // namespace flipcheck
