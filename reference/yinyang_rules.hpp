// Yin-Yang on any rectangle, played as the rules state it: memoised minimax over coloured boards.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <unordered_map>
#include <vector>

#include "disc.hpp"

namespace flipcheck::reference {

/// Squares are numbered from 0, by row and then column.
struct Grid {
  int rows = 4;
  int columns = 4;
  std::vector<Disc> stones = std::vector<Disc>(16);

  [[nodiscard]] int size() const { return rows * columns; }
  [[nodiscard]] int count(Disc colour) const {
    return static_cast<int>(std::count(stones.begin(), stones.end(), colour));
  }
  [[nodiscard]] Disc to_move() const {
    return (size() - count(Disc::none)) % 2 == 0 ? Disc::black : Disc::white;
  }
};

inline void reverse_neighbours(Grid& grid, int square) {
  const auto reverse = [&](int at) {
    if (grid.stones[at] != Disc::none) grid.stones[at] = opposite(grid.stones[at]);
  };
  const int row = square / grid.columns;
  const int column = square % grid.columns;
  if (row > 0) reverse(square - grid.columns);
  if (row < grid.rows - 1) reverse(square + grid.columns);
  if (column > 0) reverse(square - 1);
  if (column < grid.columns - 1) reverse(square + 1);
}

inline void place(Grid& grid, int square, Disc mover) {
  grid.stones[square] = mover;
  reverse_neighbours(grid, square);
}

inline void take_back(Grid& grid, int square) {
  grid.stones[square] = Disc::none;
  reverse_neighbours(grid, square);
}

inline constexpr int kGridCount = 43'046'721;  // 3^16

/// A 4×4 grid read as a number in base 3.
inline int number_of(const Grid& grid) {
  int number = 0;
  for (const Disc stone : grid.stones) number = number * 3 + static_cast<int>(stone);
  return number;
}

template <class Number>
struct Remembered {
  static constexpr Number kNothing = std::numeric_limits<Number>::min();
  Number margin = kNothing;
};

/// Room for every 4×4 grid, in 41 MiB.
class ArrayMemo {
 public:
  auto& operator[](const Grid& grid) { return entries_[number_of(grid)]; }

 private:
  std::vector<Remembered<std::int8_t>> entries_{kGridCount};
};

/// Room for the grids that a search meets, whatever their size.
class HashMemo {
 public:
  auto& operator[](const Grid& grid) {
    std::string key(grid.stones.size(), '\0');
    std::transform(grid.stones.begin(), grid.stones.end(), key.begin(),
                   [](Disc stone) { return static_cast<char>(stone); });
    return entries_[key];
  }

 private:
  std::unordered_map<std::string, Remembered<int>> entries_;
};

/// Black's stones minus White's at the end of perfect play. Leaves `grid` as it found it.
template <class Memo>
int minimax(Grid& grid, Memo& memo) {
  auto& known = memo[grid];
  if (known.margin != known.kNothing) return known.margin;
  if (grid.count(Disc::none) == 0) return grid.count(Disc::black) - grid.count(Disc::white);

  const Disc mover = grid.to_move();
  int best = mover == Disc::black ? -grid.size() : grid.size();
  for (int square = 0; square < grid.size(); ++square) {
    if (grid.stones[square] != Disc::none) continue;
    place(grid, square, mover);
    const int margin = minimax(grid, memo);
    take_back(grid, square);
    best = mover == Disc::black ? std::max(best, margin) : std::min(best, margin);
  }
  known.margin = static_cast<decltype(known.margin)>(best);
  return best;
}

inline int perfect_margin(Grid grid) {
  // Clearing the array only pays for a long search.
  if (grid.size() == 16 && grid.count(Disc::none) > 10) {
    ArrayMemo memo;
    return minimax(grid, memo);
  }
  HashMemo memo;
  return minimax(grid, memo);
}

/// Marks, by number, `grid` and every 4×4 grid that play reaches from it.
inline void mark_reachable(Grid& grid, std::vector<bool>& reached) {
  const int number = number_of(grid);
  if (reached[number]) return;
  reached[number] = true;
  const Disc mover = grid.to_move();
  for (int square = 0; square < grid.size(); ++square) {
    if (grid.stones[square] != Disc::none) continue;
    place(grid, square, mover);
    mark_reachable(grid, reached);
    take_back(grid, square);
  }
}

}  // namespace flipcheck::reference
