// The positions that a dimension is to lose. They are kept as stretches, as there may be 1e9.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <vector>

namespace flipcheck::shrinking {

class Cut {
 public:
  struct Stretch {
    std::int64_t from = 0;
    std::int64_t to = 0;
    std::int64_t cut_before = 0;
  };

  Cut() = default;
  Cut(std::int64_t from, std::int64_t to) { add(from, to); }

  /// From left to right.
  Cut& add(std::int64_t from, std::int64_t to) {
    if (from < to) stretches_.push_back({from, to, size_});
    size_ += std::max<std::int64_t>(to - from, 0);
    return *this;
  }

  [[nodiscard]] const std::vector<Stretch>& stretches() const { return stretches_; }
  [[nodiscard]] std::int64_t size() const { return size_; }
  [[nodiscard]] bool has(std::int64_t position) const {
    return rank(position) == rank(position + 1);
  }

  /// How many positions are left before this one, which makes it the new number of one that stays.
  [[nodiscard]] std::int64_t rank(std::int64_t position) const {
    const auto after = std::ranges::upper_bound(stretches_, position, {}, &Stretch::from);
    if (after == stretches_.begin()) return position;
    const Stretch& last = *std::prev(after);
    return position - last.cut_before - (std::min(position, last.to) - last.from);
  }

 private:
  std::vector<Stretch> stretches_;
  std::int64_t size_ = 0;
};

}  // namespace flipcheck::shrinking
