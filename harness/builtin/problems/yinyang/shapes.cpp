// Yin-Yang boards that play can reach, aimed at where solutions break.
#include <algorithm>
#include <array>
#include <numeric>

#include "harness/builtin/implementations.hpp"
#include "harness/builtin/problems/yinyang/validator.hpp"
#include "harness/builtin/problems/yinyang/yinyang.hpp"

namespace flipcheck::yinyang {

void play_on(Choices& choices, Grid& grid, int moves) {
  for (; moves > 0; --moves) place(grid, choices.pick(empty_squares_of(grid)), grid.to_move());
}

namespace {

std::string with_empty_squares(Choices& choices, Scale scale, int empty) {
  Grid grid;
  play_on(choices, grid, 16 - std::min(empty, most_empty_squares(scale.subtask)));
  return spelled(grid);
}

int any_number_empty(Choices& choices, Scale scale) {
  return choices.between(1, scale.of(most_empty_squares(scale.subtask)));
}

std::string any_board(Choices& choices, Scale scale) {
  return with_empty_squares(choices, scale, any_number_empty(choices, scale));
}

std::string boundaries(Choices& choices, Scale scale) {
  constexpr std::array kBounds{1, 6, 7, 12, 13, 15, 16};
  return with_empty_squares(choices, scale, kBounds.at(choices.below(scale.of(kBounds.size()))));
}

/// Leaves empty the squares that `rank` puts lowest.
template <class Rank>
std::string leaving_empty(Choices& choices, Scale scale, Rank rank) {
  std::vector<int> squares(16);
  std::iota(squares.begin(), squares.end(), 0);
  choices.shuffle(squares);
  std::stable_sort(squares.begin(), squares.end(), [&](int a, int b) { return rank(a) > rank(b); });
  squares.resize(16 - any_number_empty(choices, scale));
  choices.shuffle(squares);
  Grid grid;
  for (const int square : squares) place(grid, square, grid.to_move());
  return spelled(grid);
}

std::string edges(Choices& choices, Scale scale) {
  return leaving_empty(choices, scale, [](int square) { return square % 4 % 3 == 0 ? 0 : 1; });
}

std::string isolated(Choices& choices, Scale scale) {
  const int colour = choices.below(2);
  return leaving_empty(choices, scale, [&](int at) { return (at / 4 + at + colour) % 2; });
}

/// A full board with `black` black stones, taken back by one move and sometimes more.
/// The count must be even: 24 reversals and 8 white moves leave an even number white.
std::string ending_with(Choices& choices, int black) {
  for (;;) {
    std::array<int, 16> squares{};
    std::iota(squares.begin(), squares.end(), 0);
    choices.shuffle(squares);
    StoneSets stones{0, 0xffff};
    for (int n = 0; n < black; ++n) stones.black |= 1U << squares.at(n);
    stones.white ^= stones.black;
    if (!play_can_reach(stones)) continue;

    for (int moves = choices.one_in(3) ? choices.between(2, 4) : 1; moves > 0; --moves) {
      const int last = *std::find_if(squares.begin(), squares.end(), [&](int square) {
        return (possible_last_moves(stones) >> square & 1) != 0 &&
               play_can_reach(taken_back(stones, square));
      });
      stones = taken_back(stones, last);
    }
    return spelled(grid_of(stones.black, stones.white));
  }
}

std::string tie(Choices& choices, Scale /*scale*/) { return ending_with(choices, 8); }

/// White's last stone is never reversed, so Black cannot have all 16.
std::string every_answer(Choices& choices, Scale /*scale*/) {
  return ending_with(choices, 2 * choices.between(0, 7));
}

}  // namespace

std::vector<Shape> shapes() {
  return {
      {"random", "random play, stopped anywhere", any_board},
      {"boundaries", "1, 6, 7, 12, 13, 15 or 16 empty squares: the subtasks' bounds", boundaries},
      {"edges", "empty squares on the left and right edges, where neighbours wrap", edges},
      {"isolated", "empty squares that touch only at their corners", isolated},
      {"tie", "the last moves of a game that ended 8 to 8", tie},
      {"every-answer", "the last moves of a game with any result, 0 16 to 14 2", every_answer},
  };
}

}  // namespace flipcheck::yinyang
