// The hashes of the inputs that a search has judged, in memory that stops growing at 16 MiB.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace flipcheck {

/// It remembers the first 1.5 million. Small inputs are the ones that recur, and they come early.
class SeenInputs {
 public:
  [[nodiscard]] bool contains(std::uint64_t hash) const { return slots_[slot_of(hash)] != kFree; }

  void insert(std::uint64_t hash) {
    if (4 * size_ >= 3 * slots_.size()) {
      if (slots_.size() == kMostSlots) return;
      for (const std::uint64_t kept : std::exchange(slots_, Slots(2 * slots_.size()))) {
        if (kept != kFree) slots_[slot_of(kept)] = kept;
      }
    }
    if (std::exchange(slots_[slot_of(hash)], hash) == kFree) ++size_;
  }

 private:
  using Slots = std::vector<std::uint64_t>;
  static constexpr std::uint64_t kFree = 0;
  static constexpr std::size_t kMostSlots = std::size_t{1} << 21;

  [[nodiscard]] std::size_t slot_of(std::uint64_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = hash & mask;
    while (slots_[slot] != kFree && slots_[slot] != hash) slot = (slot + 1) & mask;
    return slot;
  }

  Slots slots_ = Slots(256);
  std::size_t size_ = 0;
};

}  // namespace flipcheck
