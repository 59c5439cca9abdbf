// The turns and reflections that leave a board's empty squares as they are. A set of squares and
// its image have the same gain. C++20; never sent to a judge.
#pragma once

#include <algorithm>
#include <array>
#include <set>
#include <vector>

#include "bits.hpp"

namespace flipcheck::impl {

/// For each place in a list of squares, the place of its image.
using Symmetry = std::vector<int>;

inline Bitboard image_of(Bitboard set, const Symmetry& symmetry) {
  Bitboard image = 0;
  for (; set != 0; set = without_lowest(set)) image |= bit(symmetry[lowest(set)]);
  return image;
}

/// Those of the eight that map `squares` onto themselves, each once. The identity is the first.
inline std::vector<Symmetry> symmetries_of(const std::vector<int>& squares, int columns) {
  using Point = std::array<int, 2>;
  const auto in_the_corner = [](std::vector<Point> points) {
    for (const int axis : {0, 1}) {
      int least = points.empty() ? 0 : points.front()[axis];
      for (const Point& point : points) least = std::min(least, point[axis]);
      for (Point& point : points) point[axis] -= least;
    }
    return points;
  };
  std::vector<Point> images;
  images.reserve(squares.size());
  for (const int square : squares) images.push_back({square / columns, square % columns});
  const std::vector<Point> points = in_the_corner(images);

  std::set<Symmetry> found;
  // Transposing and mirroring by turns visits all eight.
  for (const bool transposes : {true, false, true, false, true, false, true, false}) {
    for (auto& [row, column] : images) transposes ? std::swap(row, column) : void(row = -row);
    Symmetry symmetry;
    for (const Point& image : in_the_corner(images)) {
      const auto place = std::find(points.begin(), points.end(), image);
      if (place != points.end()) symmetry.push_back(static_cast<int>(place - points.begin()));
    }
    if (symmetry.size() == points.size()) found.insert(symmetry);
  }
  return {found.begin(), found.end()};
}

/// The sets of places that are each other's images, largest first.
inline std::vector<Bitboard> orbits_of(const std::vector<Symmetry>& symmetries) {
  std::vector<Bitboard> orbits;
  for (int place = 0; place < std::ssize(symmetries.front()); ++place) {
    Bitboard orbit = 0;
    for (const Symmetry& symmetry : symmetries) orbit |= bit(symmetry[place]);
    if (lowest(orbit) == place) orbits.push_back(orbit);
  }
  std::stable_sort(orbits.begin(), orbits.end(),
                   [](Bitboard one, Bitboard other) { return count(one) > count(other); });
  return orbits;
}

}  // namespace flipcheck::impl
