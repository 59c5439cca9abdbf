// Work shared among threads. C++20; never sent to a judge.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

namespace flipcheck::impl {

struct Stretch {
  std::uint64_t first;
  std::uint64_t end;
};

/// Hands out the numbers below `size`, each once, `length` at a time.
class Stretches {
 public:
  Stretches(std::uint64_t size, std::uint64_t length) : size_(size), length_(length) {}

  std::optional<Stretch> take() {
    const std::uint64_t first = next_.fetch_add(length_);
    if (first >= size_) return std::nullopt;
    return Stretch{first, std::min(size_, first + length_)};
  }

 private:
  std::uint64_t size_;
  std::uint64_t length_;
  std::atomic<std::uint64_t> next_ = 0;
};

/// Calls `work` on this thread and on `jobs - 1` others. Once all have ended, it throws what any of
/// them threw.
void on_threads(int jobs, const std::function<void()>& work);

}  // namespace flipcheck::impl
