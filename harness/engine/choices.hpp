// The one source of a generator's decisions. Any sequence of choices gives a valid input.
#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <span>
#include <utility>

namespace flipcheck {

/// Reads a fuzzer's or RapidCheck's bytes first, if given, and then a seeded SplitMix64.
/// Draw each choice in a statement of its own: compilers order arguments differently.
class Choices {
 public:
  explicit Choices(std::uint64_t seed, std::uint64_t stream = 0) : state_(seed) {
    state_ = next() ^ stream;
    state_ = next();
  }
  explicit Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes) {}

  /// From 0 to `bound` - 1.
  int below(int bound) {
    assert(bound > 0);
    if (bytes_.empty()) return static_cast<int>((next() >> 32) * bound >> 32);
    std::uint64_t value = 0;
    for (int range = bound - 1; range > 0 && !bytes_.empty(); range >>= 8) {
      value = value << 8 | bytes_.front();
      bytes_ = bytes_.subspan(1);
    }
    return static_cast<int>(value % bound);
  }

  int between(int least, int most) { return least + below(most - least + 1); }
  bool one_in(int odds) { return below(odds) == odds - 1; }

  std::uint64_t bits() {
    if (bytes_.empty()) return next();
    std::uint64_t value = 0;
    for (int byte = 0; byte < 8; ++byte) value = value << 8 | below(256);
    return value;
  }

  template <class List>
  auto pick(const List& list) {
    return *std::next(std::begin(list), below(static_cast<int>(std::size(list))));
  }

  template <class List>
  void shuffle(List& list) {
    for (int size = static_cast<int>(std::size(list)); size > 1; --size) {
      std::swap(list[size - 1], list[below(size)]);
    }
  }

 private:
  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }

  std::span<const std::uint8_t> bytes_;
  std::uint64_t state_ = 0;
};

}  // namespace flipcheck
