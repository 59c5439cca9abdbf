// Sorts Othello positions by their next move. C++20; never sent to a judge.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

#include "sliced_boards.hpp"

namespace flipcheck::impl::sliced {

constexpr std::size_t kQueueSize = 512;

/// Boards that wait to play the same move. It is aligned to its size, so an address shows its end.
struct alignas(kQueueSize * sizeof(Position)) Queue : std::array<Position, kQueueSize> {};

/// A full queue is handed to `serve`, with its move, and then starts again.
class MoveQueues {
 public:
  using Serve = std::function<void(const Queue&, int move)>;

  explicit MoveQueues(Serve serve) : serve_(std::move(serve)) {
    for (int move = 0; move <= kPass; ++move) ends_[move] = queues_[move].data();
  }

  /// Queues the `chosen` of up to 64 boards for `move`, which may be kPass.
  FLIPCHECK_IN_KERNEL void add(int move, const Position* boards, Bitboard chosen) {
    Position* end = ends_[move];
    for (; chosen != 0; chosen = without_lowest(chosen)) {
      *end++ = boards[static_cast<unsigned>(lowest(chosen))];
      if (reinterpret_cast<std::uintptr_t>(end) % sizeof(Queue) == 0) [[unlikely]] {
        serve_(queues_[move], move);
        end = queues_[move].data();
      }
    }
    ends_[move] = end;
  }

  /// Fills up the queues that are not empty with empty boards, and returns how many that took.
  std::uint64_t pad() {
    const Position empty{};
    std::uint64_t padding = 0;
    for (int move = 0; move <= kPass; ++move) {
      for (; ends_[move] != queues_[move].data(); ++padding) add(move, &empty, 1);
    }
    return padding;
  }

 private:
  Serve serve_;
  std::vector<Queue> queues_{kPass + 1};
  std::array<Position*, kPass + 1> ends_{};
};

}  // namespace flipcheck::impl::sliced
