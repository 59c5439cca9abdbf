// Walks to two plies from the horizon, sorts the boards by their next move, and plays and
// counts those two plies on bit-sliced batches.
#include "perft.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <vector>

#include "flips.hpp"
#include "parallel.hpp"
#include "sliced_boards.hpp"

namespace flipcheck::impl {
namespace {

struct Position {
  Bitboard mover;
  Bitboard opponent;
};

/// Visits the positions `depth` plies on. A finished game passes for ever, so it stays one line.
template <class Visit>
void walk(const FlipKernel& kernel, Position from, int depth, const Visit& visit) {
  if (depth == 0) return visit(from);
  const auto descend = [&](Position next) {
    depth == 1 ? visit(next) : walk(kernel, next, depth - 1, visit);
  };
  Bitboard moves = kernel.moves(from.mover, from.opponent);
  if (moves == 0) descend({from.opponent, from.mover});
  for (; moves != 0; moves = without_lowest(moves)) {
    const int square = lowest(moves);
    const Bitboard flipped = kernel.flips(from.mover, from.opponent, square);
    descend({from.opponent ^ flipped, from.mover | flipped | bit(square)});
  }
}

constexpr int kSlicedPlies = 2;

constexpr std::uint32_t kQueueSize = 256;

/// Boards that wait to play the same move.
struct alignas(64) Queue {
  std::array<Bitboard, kQueueSize> movers;
  std::array<Bitboard, kQueueSize> opponents;
  std::uint32_t size;
};

template <class Plane>
FLIPCHECK_IN_KERNEL std::uint64_t count_replies(const Queue& queue, int move) {
  sliced::Batch<Plane> batch;
  std::uint64_t lines = 0;
  for (std::size_t first = 0; first < kQueueSize; first += sliced::Batch<Plane>::kBoards) {
    lines += batch.count_replies(&queue.movers[first], &queue.opponents[first], move);
  }
  return lines;
}

std::uint64_t count_replies_portable(const Queue& queue, int move) {
  using Plane = Bitboard __attribute__((vector_size(16)));
  return count_replies<Plane>(queue, move);
}

#ifdef FLIPCHECK_AVX2
FLIPCHECK_AVX2 std::uint64_t count_replies_avx2(const Queue& queue, int move) {
  using Plane = Bitboard __attribute__((vector_size(32)));
  return count_replies<Plane>(queue, move);
}
#endif  // FLIPCHECK_AVX2

/// Counts the lines of two plies from the positions that it is given.
class LineCounter {
 public:
  explicit LineCounter(Kernel kernel) : moves_(flip_kernel(kernel).moves) {
#ifdef FLIPCHECK_AVX2
    if (kernel == Kernel::avx2) count_replies_ = count_replies_avx2;
#endif  // FLIPCHECK_AVX2
  }

  void add(Position position) {
    arrivals_[arrived_++] = position;
    if (arrived_ == arrivals_.size()) sort_arrivals();
  }

  std::uint64_t finish() {
    sort_arrivals();
    std::uint64_t padding = 0;
    for (int move = 0; move <= sliced::kPass; ++move) {
      for (; queues_[move].size != 0; ++padding) enqueue({}, move);  // An empty board counts once.
    }
    return lines_ - padding;
  }

 private:
  /// All moves are found first. The loop over them ends unpredictably, and would stall on each.
  void sort_arrivals() {
    std::array<Bitboard, kArrivals> found;
    for (std::size_t n = 0; n < arrived_; ++n) {
      found[n] = moves_(arrivals_[n].mover, arrivals_[n].opponent);
    }
    for (std::size_t n = 0; n < arrived_; ++n) {
      const Position position = arrivals_[n];
      if (found[n] == 0) enqueue(position, sliced::kPass);
      for (Bitboard moves = found[n]; moves != 0; moves = without_lowest(moves)) {
        enqueue(position, lowest(moves));
      }
    }
    arrived_ = 0;
  }

  void enqueue(Position position, int move) {
    Queue& queue = queues_[move];
    const std::uint32_t place = queue.size;
    queue.movers[place] = position.mover;
    queue.opponents[place] = position.opponent;
    queue.size = (place + 1) % kQueueSize;
    if (queue.size == 0) lines_ += count_replies_(queue, move);
  }

  static constexpr std::size_t kArrivals = 128;

  decltype(FlipKernel::moves) moves_;
  std::array<Position, kArrivals> arrivals_{};
  std::size_t arrived_ = 0;
  std::uint64_t (*count_replies_)(const Queue&, int) = count_replies_portable;
  std::vector<Queue> queues_{sliced::kPass + 1};
  std::uint64_t lines_ = 0;
};

}  // namespace

std::uint64_t perft(Bitboard mover, Bitboard opponent, int depth, Kernel kernel, int jobs) {
  assert(depth >= 0);
  constexpr int kMostSharedPlies = 5;
  const FlipKernel flips = flip_kernel(kernel);
  const bool sliced = depth >= kSlicedPlies;
  const int shared_plies = sliced ? std::min(depth - kSlicedPlies, kMostSharedPlies) : depth;
  std::vector<Position> roots;
  walk(flips, {mover, opponent}, shared_plies, [&](Position root) { roots.push_back(root); });
  if (!sliced) return roots.size();

  Stretches roots_left(roots.size(), 1);
  std::atomic<std::uint64_t> lines = 0;
  on_threads(jobs, [&] {
    LineCounter counter(kernel);
    while (const auto root = roots_left.take()) {
      walk(flips, roots[root->first], depth - shared_plies - kSlicedPlies,
           [&](Position position) { counter.add(position); });
    }
    lines += counter.finish();
  });
  return lines;
}

}  // namespace flipcheck::impl
