#include "harness/shrink/lower_integer.hpp"

#include <algorithm>
#include <set>

namespace flipcheck::shrinking {
namespace {

/// The distances to try first: each digit, the ends of each number of digits, and the last digits
/// of `distance` itself, which keep its parity. Bisection alone would miss a failure that needs,
/// say, an odd number.
std::set<input::Int> round_distances(input::Int distance) {
  std::set<input::Int> distances{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  for (input::Int power = 10; power <= distance; power *= 10) {
    distances.insert({power - 1, power, distance % power});
  }
  distances.erase(distances.lower_bound(distance), distances.end());
  return distances;
}

}  // namespace

input::Int lower_integer(input::Int value, input::Int origin,
                         const std::function<bool(input::Int)>& accepts) {
  using input::Int;
  // If nothing within the first 1% is accepted, the value is tied to some other. Bisecting further
  // would move it by one or two in each round, and so for ever.
  constexpr int kMostRefusals = 7;

  Int sign = value < origin ? -1 : 1;
  Int far = input::magnitude_of(value - origin);
  const auto moves_to = [&](Int distance) {
    if (!accepts(origin + sign * distance)) return false;
    far = distance;
    return true;
  };
  if (sign < 0 && accepts(origin + far)) sign = 1;

  Int near = 0;
  const Int start = far;
  for (const Int distance : round_distances(far)) {
    if (sign < 0 && distance > 0 && distance < 10 && accepts(origin + distance)) {
      return origin + distance;
    }
    if (moves_to(distance)) break;
    near = distance + 1;
  }
  for (int refusals = 0; near < far && (far < start || refusals < kMostRefusals);) {
    const Int middle = near + (far - near) / 2;
    if (moves_to(middle)) continue;
    near = middle + 1;
    ++refusals;
  }
  return origin + sign * far;
}

}  // namespace flipcheck::shrinking
