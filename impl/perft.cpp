// Walks to four plies from the horizon. From there, boards with the same next move play it
// together as a bit-sliced batch, three times, and the last ply is only counted.
#include "perft.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <deque>
#include <functional>
#include <vector>

#include "flips.hpp"
#include "move_queues.hpp"
#include "parallel.hpp"

namespace flipcheck::impl {
namespace {

using sliced::MoveQueues;
using sliced::Position;
using sliced::Queue;

using Plane128 = Bitboard __attribute__((vector_size(16)));
using Plane256 = Bitboard __attribute__((vector_size(32)));
using Plane512 = Bitboard __attribute__((vector_size(64)));

/// Visits the positions `depth` plies on. A finished game passes for ever, so it stays one line.
template <class Visit>
void walk(const FlipKernel& kernel, Position from, int depth, const Visit& visit) {
  if (depth == 0) return visit(from);
  Bitboard moves = kernel.moves(from.mover, from.opponent);
  if (moves == 0) walk(kernel, {from.opponent, from.mover}, depth - 1, visit);
  for (; moves != 0; moves = without_lowest(moves)) {
    const int square = lowest(moves);
    const Bitboard flipped = kernel.flips(from.mover, from.opponent, square);
    walk(kernel, {from.opponent ^ flipped, from.mover | flipped | bit(square)}, depth - 1, visit);
  }
}

/// Counts the lines of `plies` plies, two or more, from the positions that it is given.
class LineCounter {
 public:
  LineCounter(Kernel kernel, int plies) : moves_(flip_kernel(kernel).moves) {
    const Steps steps = steps_for(kernel);
    plies_.emplace_front(std::bind_front(steps.count_replies, this));
    while (std::ssize(plies_) + 1 < plies) {
      plies_.emplace_front(std::bind_front(steps.queue_replies, this, &plies_.front()));
    }
  }

  // The queues call back to this very object.
  LineCounter(const LineCounter&) = delete;
  LineCounter& operator=(const LineCounter&) = delete;

  void add(Position from) {
    Bitboard moves = moves_(from.mover, from.opponent);
    MoveQueues& first = plies_.front();
    if (moves == 0) first.add(sliced::kPass, &from, 1);
    for (; moves != 0; moves = without_lowest(moves)) first.add(lowest(moves), &from, 1);
  }

  std::uint64_t finish() {
    std::uint64_t padding = 0;
    for (MoveQueues& ply : plies_) padding += ply.pad();
    return lines_ - padding;  // An empty board has one line.
  }

 private:
  template <class Plane>
  FLIPCHECK_IN_KERNEL void queue_replies(MoveQueues* next, const Queue& queue, int move) {
    using Batch = sliced::Batch<Plane>;
    for (std::size_t n = 0; n < queue.size(); n += Batch::kBoards) {
      Batch batch(&queue[n], move);
      std::array<Position, Batch::kBoards> children;
      batch.take_positions(children.data());
      for (int reply = 0; reply <= sliced::kPass; ++reply) {
        for (int word = 0; word < Batch::kWords; ++word) {
          next->add(reply, &children[64 * word], batch.with_reply(reply)[word]);
        }
      }
    }
  }

  template <class Plane>
  FLIPCHECK_IN_KERNEL void count_replies(const Queue& queue, int move) {
    using Batch = sliced::Batch<Plane>;
    for (std::size_t n = 0; n < queue.size(); n += Batch::kBoards) {
      lines_ += Batch(&queue[n], move).count_replies();
    }
  }

#ifdef FLIPCHECK_AVX2
  FLIPCHECK_AVX2 void queue_replies_avx2(MoveQueues* next, const Queue& queue, int move) {
    queue_replies<Plane256>(next, queue, move);
  }
  FLIPCHECK_AVX2 void count_replies_avx2(const Queue& queue, int move) {
    count_replies<Plane256>(queue, move);
  }
#endif  // FLIPCHECK_AVX2

#ifdef FLIPCHECK_AVX512
  FLIPCHECK_AVX512 void queue_replies_avx512(MoveQueues* next, const Queue& queue, int move) {
    queue_replies<Plane512>(next, queue, move);
  }
  FLIPCHECK_AVX512 void count_replies_avx512(const Queue& queue, int move) {
    count_replies<Plane512>(queue, move);
  }
#endif  // FLIPCHECK_AVX512

  struct Steps {
    void (LineCounter::*queue_replies)(MoveQueues*, const Queue&, int);
    void (LineCounter::*count_replies)(const Queue&, int);
  };

  static Steps steps_for([[maybe_unused]] Kernel kernel) {
#ifdef FLIPCHECK_AVX512
    if (kernel == Kernel::avx512) {
      return {&LineCounter::queue_replies_avx512, &LineCounter::count_replies_avx512};
    }
#endif  // FLIPCHECK_AVX512
#ifdef FLIPCHECK_AVX2
    if (kernel == Kernel::avx2) {
      return {&LineCounter::queue_replies_avx2, &LineCounter::count_replies_avx2};
    }
#endif  // FLIPCHECK_AVX2
    return {&LineCounter::queue_replies<Plane128>, &LineCounter::count_replies<Plane128>};
  }

  decltype(FlipKernel::moves) moves_;
  std::deque<MoveQueues> plies_;  // Each feeds the next. A deque does not move them as it grows.
  std::uint64_t lines_ = 0;
};

}  // namespace

std::uint64_t perft(Bitboard mover, Bitboard opponent, int depth, Kernel kernel, int jobs) {
  assert(depth >= 0);
  constexpr int kMostSharedPlies = 5;
  constexpr int kMostSlicedPlies = 4;
  const FlipKernel flips = flip_kernel(kernel);
  const int sliced_plies = std::min(depth, kMostSlicedPlies);
  const int walked_plies = depth - sliced_plies;
  const bool sliced = sliced_plies >= 3;  // Fewer are walked sooner than the queues are made.
  const int shared_plies = sliced ? std::min(walked_plies, kMostSharedPlies) : depth;
  std::vector<Position> roots;
  walk(flips, {mover, opponent}, shared_plies, [&](Position root) { roots.push_back(root); });
  if (!sliced) return roots.size();

  Stretches roots_left(roots.size(), 1);
  std::atomic<std::uint64_t> lines = 0;
  on_threads(jobs, [&] {
    LineCounter counter(kernel, sliced_plies);
    while (const auto root = roots_left.take()) {
      walk(flips, roots[root->first], walked_plies - shared_plies,
           [&](Position position) { counter.add(position); });
    }
    lines += counter.finish();
  });
  return lines;
}

}  // namespace flipcheck::impl
