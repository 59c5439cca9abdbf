// The hashes of the inputs that a search has judged, in a table of 16 MiB that never grows.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>

namespace flipcheck {

/// It remembers the first 1.5 million. Small inputs are the ones that recur, and they come early.
class SeenInputs {
 public:
  enum class Seen : std::uint64_t { never, compared, unanswered };

  [[nodiscard]] Seen operator[](std::uint64_t hash) const {
    return slots_ ? static_cast<Seen>(slot_of(hash) & kSeenBits) : Seen::never;
  }

  void insert(std::uint64_t hash, Seen seen) {
    // Its pages cost nothing until they are written, and most searches are short.
    if (!slots_) slots_.reset(static_cast<std::uint64_t*>(std::calloc(kSlots, sizeof hash)));
    if (!slots_) throw std::bad_alloc();
    if (4 * size_ >= 3 * kSlots || (*this)[hash] == Seen::compared) return;
    slot_of(hash) = (hash & ~kSeenBits) | static_cast<std::uint64_t>(seen);
    ++size_;
  }

 private:
  static constexpr std::size_t kSlots = std::size_t{1} << 21;
  /// A slot holds a hash, with these bits replaced by how it was seen. A free one is 0.
  static constexpr std::uint64_t kSeenBits = 3;

  [[nodiscard]] std::uint64_t& slot_of(std::uint64_t hash) const {
    for (std::size_t at = hash / (kSeenBits + 1);; ++at) {
      std::uint64_t& slot = slots_.get()[at % kSlots];
      if (slot == 0 || (slot ^ hash) <= kSeenBits) return slot;
    }
  }

  std::unique_ptr<std::uint64_t, void (*)(void*)> slots_{nullptr, std::free};
  std::size_t size_ = 0;
};

}  // namespace flipcheck
