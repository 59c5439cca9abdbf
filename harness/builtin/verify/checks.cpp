#include "harness/builtin/verify/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "harness/base/isolation.hpp"
#include "harness/builtin/problems/yinyang/yinyang.hpp"
#include "harness/builtin/verify/queries.hpp"

namespace flipcheck {

using reference::Disc;

Fault isolated_fault(const std::string& what, const std::function<Fault()>& check) {
  const Run run = run_isolated([&] {
    const Watchdog watchdog(10);
    return check().value_or("");
  });
  if (!run.succeeded()) return what + " " + describe_death(run);
  return run.output.empty() ? Fault() : run.output;
}

Fault flip_fault(const Query& query) {
  const auto [mover, opponent, square] = query;
  const Bitboard moves = reference_implementation().moves(mover, opponent);
  const Bitboard flips = reference_implementation().flips(mover, opponent, square);
  for (const Implementation& implementation : kernel_implementations()) {
    const bool right_moves = implementation.moves(mover, opponent) == moves;
    if (right_moves && implementation.flips(mover, opponent, square) == flips) continue;
    return fmt::format(
        "{} is wrong about {}, for mover {:#018x} and opponent {:#018x}", implementation.name,
        right_moves ? fmt::format("the flips on square {}", square) : "the moves", mover, opponent);
  }
  return std::nullopt;
}

std::optional<Failure> flip_difference(const Query& query, const std::string& origin) {
  for (const bool plays : {false, true}) {
    const Case test{origin, as_simulator_input(query, plays)};
    if (auto difference = smallest_difference(find_problem("othello"), test)) return difference;
  }
  return std::nullopt;
}

Fault perft_fault(const Query& position, int depth) {
  const std::uint64_t expected =
      reference_implementation().perft(position.mover, position.opponent, depth);
  for (const Implementation& implementation : kernel_implementations()) {
    const std::uint64_t got = implementation.perft(position.mover, position.opponent, depth);
    if (got == expected) continue;
    return fmt::format("perft {} of mover {:#018x} and opponent {:#018x} is {}, but {} counts {}",
                       depth, position.mover, position.opponent, expected, implementation.name,
                       got);
  }
  return std::nullopt;
}

Fault analysis_fault(reference::Grid grid, const impl::Analysis& analysis) {
  reference::HashMemo memo;
  const int margin = minimax(grid, memo);
  if (analysis.margin != margin) {
    return fmt::format("the margin is {}, not {}", margin, analysis.margin);
  }

  std::vector<int> valued;
  valued.reserve(analysis.moves.size());
  for (const auto [square, claimed] : analysis.moves) valued.push_back(square);
  const std::vector<int> empty = empty_squares_of(grid);
  if (valued != empty) return "the moves are not the empty squares";
  for (const auto [square, claimed] : analysis.moves) {
    place(grid, square, grid.to_move());
    const int value = minimax(grid, memo);
    take_back(grid, square);
    if (value == claimed) continue;
    return fmt::format("{} is worth {}, not {}", yinyang::square_name(grid, square), value,
                       claimed);
  }

  const std::vector<int>& line = analysis.best_line;
  if (!std::is_permutation(line.begin(), line.end(), empty.begin(), empty.end())) {
    return "the best line does not fill the board";
  }
  for (const int square : line) {
    place(grid, square, grid.to_move());
    if (minimax(grid, memo) != margin) return yinyang::square_name(grid, square) + " is not best";
  }
  return std::nullopt;
}

reference::Grid any_rectangle(Choices& choices, int most_empty) {
  reference::Grid grid{choices.between(1, 6), choices.between(1, 9), {}};
  for (int square = 0; square < grid.size(); ++square) {
    grid.stones.push_back(choices.one_in(2) ? Disc::white : Disc::black);
  }
  // Within a short stretch of the board, so that empty squares often touch.
  const int stretch = std::min(grid.size(), 2 * most_empty);
  const int first = choices.below(grid.size() - stretch + 1);
  for (int holes = most_empty - choices.below(most_empty + 1) / 2; holes > 0; --holes) {
    grid.stones[first + choices.below(stretch)] = Disc::none;
  }
  return grid;
}

Fault layered_fault(const reference::Grid& grid, Choices& choices) {
  std::vector<int> order = empty_squares_of(grid);
  choices.shuffle(order);
  impl::LayeredOptions options = sut::default_layered_options();
  // Small blocks, so that even a few empty squares make several layers.
  options.inner_squares = choices.between(6, 8);
  for (const sut::Kernel kernel : sut::runnable_kernels()) {
    options.kernel = kernel;
    if (const Fault fault = analysis_fault(grid, analyse(rectangle_of(grid), order, options))) {
      return fmt::format("the layered solver is wrong with {}: {}, on\n{}",
                         sut::kernel_name(kernel), *fault, yinyang::spelled(grid));
    }
  }
  return std::nullopt;
}

}  // namespace flipcheck
