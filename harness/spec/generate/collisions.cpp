#include "harness/spec/generate/collisions.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace flipcheck::spec {
namespace {

/// The bucket counts that libstdc++ grows through, from the largest that a list can reach down.
constexpr std::array<std::int64_t, 9> kBucketCounts{712697, 351061, 172933, 85229, 42043,
                                                    20753,  10273,  5087,   2357};

/// CPython looks for the key 1 in slot 1 of 2^bits, and goes from slot i to 5i + 1. A set also
/// tries the nine slots after each. These keys take those slots, and are just enough to make a dict
/// and a set grow to that size. The first half are runs of ten, for a set, and the rest lengthen
/// the chain, for a dict.
std::vector<int> keys_in_the_way_of_one(int bits) {
  constexpr int kLinearProbes = 9;
  const int slots = 1 << bits;
  const int count = slots / 20 * 7;
  std::vector<bool> taken(slots);
  std::vector<int> keys;
  for (int slot = 1; std::ssize(keys) < count; slot = (5 * slot + 1) % slots) {
    const bool is_run = std::ssize(keys) < count / 2 && slot + kLinearProbes < slots;
    for (int key = slot; key <= slot + (is_run ? kLinearProbes : 0); ++key) {
      if (!taken[key]) keys.push_back(key <= 1 ? key + slots : key);
      taken[key] = true;
    }
  }
  return keys;
}

}  // namespace

std::optional<Int> libstdcxx_collision(const Range& range, std::int64_t index, std::int64_t count) {
  // An integer is its own hash, so the multiples of the bucket count share a bucket. There must be
  // more of them than the table before had buckets.
  for (std::size_t step = 0; step + 1 < kBucketCounts.size(); ++step) {
    const std::int64_t buckets = kBucketCounts[step];
    const Int keys = std::min<Int>({(range.size() - 1) / buckets, buckets, count / 2});
    const Int first = std::min(range.nearest(0), range.most - keys * buckets);
    if (keys > kBucketCounts[step + 1]) return first + index % keys * buckets;
  }
  return std::nullopt;
}

std::optional<Int> cpython_collision(const Range& range, std::int64_t index, std::int64_t count) {
  // A set grows fourfold, and so has only the odd powers of two.
  static const std::array kTables{keys_in_the_way_of_one(17), keys_in_the_way_of_one(15)};
  for (const std::vector<int>& keys : kTables) {
    // The first key is the largest.
    if (!range.holds(1) || !range.holds(keys[0]) || count < 2 * std::ssize(keys)) continue;
    return index < std::ssize(keys) ? keys[index] : 1;
  }
  return std::nullopt;
}

}  // namespace flipcheck::spec
