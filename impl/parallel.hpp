// Work shared among threads. C++20; never sent to a judge.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <thread>
#include <vector>

namespace flipcheck::impl {

/// Hands out the numbers below `size`, each once.
class Tickets {
 public:
  explicit Tickets(std::uint64_t size) : size_(size) {}

  std::optional<std::uint64_t> take() {
    const std::uint64_t ticket = next_++;
    return ticket < size_ ? std::optional(ticket) : std::nullopt;
  }

 private:
  std::uint64_t size_;
  std::atomic<std::uint64_t> next_ = 0;
};

/// Calls `work` on this thread and on `jobs - 1` others, and waits for them.
template <class Work>
void on_threads(int jobs, const Work& work) {
  std::vector<std::jthread> helpers;
  for (int job = 1; job < jobs; ++job) helpers.emplace_back(work);
  work();
}

}  // namespace flipcheck::impl

// For code that is written once and compiled into each kernel's entry point, with that target.
#define FLIPCHECK_IN_KERNEL __attribute__((always_inline)) inline
