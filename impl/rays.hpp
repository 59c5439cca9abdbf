// The rays from each square of an Othello board, for tables that the compiler fills.
#pragma once

#include "bits.hpp"

namespace flipcheck {
namespace impl {

constexpr Bitboard ray_on_from(int row, int column, int down, int right) {
  return row < 0 || row > 7 || column < 0 || column > 7
             ? 0
             : bit(8 * row + column) | ray_on_from(row + down, column + right, down, right);
}

/// The squares from the one after `square` to the edge.
constexpr Bitboard ray(int square, int down, int right) {
  return ray_on_from(square / 8, square % 8, down, right) ^ bit(square);
}

/// Both rays along one line.
constexpr Bitboard line_through(int square, int down, int right) {
  return ray(square, down, right) | ray(square, -down, -right);
}

/// BySquare<T>::table[square] is T(square).
template <class T, int Left = 64, int... Squares>
struct BySquare : BySquare<T, Left - 1, Left - 1, Squares...> {};

template <class T, int... Squares>
struct BySquare<T, 0, Squares...> {
  static const T table[sizeof...(Squares)];
};

template <class T, int... Squares>
const T BySquare<T, 0, Squares...>::table[sizeof...(Squares)] = {T(Squares)...};

}  // namespace impl
}  // namespace flipcheck
