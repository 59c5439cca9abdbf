#include <fmt/format.h>

#include <sstream>

#include "harness/builtin/cases.hpp"
#include "harness/builtin/diagram.hpp"
#include "harness/builtin/implementations.hpp"
#include "harness/builtin/problems/yinyang/solvers.hpp"
#include "harness/builtin/problems/yinyang/validator.hpp"
#include "harness/builtin/problems/yinyang/yinyang.hpp"
#include "reference/yinyang.hpp"

namespace flipcheck {
namespace yinyang {

std::string spelled(const Grid& grid) {
  std::string text;
  for (int square = 0; square < grid.size(); ++square) {
    text += "012"[static_cast<int>(grid.stones[square])];
    text += (square + 1) % grid.columns == 0 ? '\n' : ' ';
  }
  return text;
}

Grid grid_in(const std::string& input) {
  std::istringstream in(input);
  return reference::read_grid(in);
}

std::string square_name(const Grid& grid, int square) {
  return fmt::format("({},{})", square / grid.columns + 1, square % grid.columns + 1);
}

namespace {

void validate(std::istream& in, int subtask) {
  if (subtask != 1) return validate_yinyang(in, subtask);
  const StoneSets stones = read_stone_sets(in);
  for (const Case& sample : samples_of(find_problem("yinyang"))) {
    if (sample.input == spelled(grid_of(stones.black, stones.white))) return;
  }
  throw Violation(1, "subtask 1 holds only the samples");
}

bool is_quick(const std::string& input) {
  try {
    return grid_in(input).count(Disc::none) <= kQuickEmptySquares;
  } catch (const reference::InputError&) {
    return true;
  }
}

/// A board is smaller when fewer moves are left, so this plays on: far first, then one move.
void shrink(const std::string& input, const Attempt& attempt) {
  const Grid grid = grid_in(input);
  const std::vector<int> empty = empty_squares_of(grid);
  Choices choices(0);
  for (int moves = static_cast<int>(empty.size()) - 1; moves > 1; --moves) {
    for (int tries = 0; tries < 6; ++tries) {
      Grid later = grid;
      play_on(choices, later, moves);
      if (attempt(spelled(later))) return;
    }
  }
  for (const int square : empty) {
    Grid later = grid;
    place(later, square, later.to_move());
    if (attempt(spelled(later))) return;
  }
}

Diagram diagram_of(std::string title, const Grid& grid, std::optional<int> move) {
  Diagram diagram{.title = std::move(title), .columns = grid.columns, .squares = "", .move = move};
  for (const Disc stone : grid.stones) diagram.squares += ".BW"[static_cast<int>(stone)];
  return diagram;
}

/// impl/ may be what is at fault, so the reference chooses each move where it can.
int best_move(Grid grid) {
  const std::vector<int> empty = empty_squares_of(grid);
  if (empty.size() > kQuickEmptySquares) {
    return analyse(rectangle_of(grid), empty, sut::default_layered_options()).best_line[0];
  }
  reference::HashMemo memo;
  const int best = minimax(grid, memo);
  return *std::find_if(empty.begin(), empty.end(), [&](int square) {
    Grid next = grid;
    place(next, square, next.to_move());
    return minimax(next, memo) == best;
  });
}

void explain(const std::string& input, const std::string& /*got*/, Explanation& explanation) {
  Grid grid = grid_in(input);
  std::vector boards{diagram_of(name_of(grid.to_move()) + " to move", grid, {})};
  std::string line;
  for (int number = 1; grid.count(Disc::none) > 0; ++number) {
    const int square = best_move(grid);
    const std::string move = name_of(grid.to_move()) + " " + square_name(grid, square);
    place(grid, square, grid.to_move());
    boards.push_back(diagram_of(fmt::format("{}. {}", number, move), grid, square));
    line += (line.empty() ? "" : ", ") + move;
  }
  explanation.figures.push_back(figure_of(boards));
  explanation.notes.push_back(fmt::format("A best line of play: {}. It ends Black {}, White {}.",
                                          line, grid.count(Disc::black), grid.count(Disc::white)));
}

/// The other solvers are the reference and the kernels, which every problem has.
std::vector<Solver> searches() {
  std::vector<Solver> solvers;
  for (const GridSolver& solver : grid_solvers()) {
    if (solver.method != GridSolver::Method::search) continue;
    solvers.push_back({solver.name, [margin = solver.margin](std::istream& in, std::ostream& out) {
                         const Grid grid = reference::read_grid(in);
                         reference::print_result(out, margin(stones_of(grid, Disc::black),
                                                             stones_of(grid, Disc::white)));
                       }});
  }
  return solvers;
}

}  // namespace
}  // namespace yinyang

Problem describe_yinyang() {
  return {
      .title = "Perfect play in 4x4 Yin-Yang",
      .limits = judged_in(3, 512),
      .subtasks = {{"the samples", 0, 0, 1, /*stored_only=*/true},
                   {"at most 6 empty squares", 3, 2, 22},
                   {"at most 12 empty squares", 10, 2, 43},
                   {"no constraint", 2, 0, 60}},
      .many_games = false,
      .shapes = yinyang::shapes(),
      .solvers = yinyang::searches(),
      .quick_subtask = 3,
      .is_quick = yinyang::is_quick,
      .validate = yinyang::validate,
      .tidy = [](std::istream& in) { return yinyang::spelled(reference::read_grid(in)); },
      .shrink = yinyang::shrink,
      .heavy_symbols = "0",
      .explain = yinyang::explain,
  };
}

}  // namespace flipcheck
