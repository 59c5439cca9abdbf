// Walks to three plies from the horizon. From there, boards with the same next move play it
// together as a bit-sliced batch, twice, and the last ply is only counted.
#include "perft.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <functional>
#include <vector>

#include "flips.hpp"
#include "move_queues.hpp"
#include "parallel.hpp"

namespace flipcheck::impl {
namespace {

using sliced::Position;
using sliced::Queue;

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

/// Counts the lines of kPlies plies from the positions that it is given.
class LineCounter {
 public:
  static constexpr int kPlies = 3;

  explicit LineCounter(Kernel kernel)
      : moves_(flip_kernel(kernel).moves),
        first_(std::bind_front(steps_for(kernel).play_first, this)),
        second_(std::bind_front(steps_for(kernel).play_second, this)) {}

  // The queues call back to this very object.
  LineCounter(const LineCounter&) = delete;
  LineCounter& operator=(const LineCounter&) = delete;

  void add(Position from) {
    Bitboard moves = moves_(from.mover, from.opponent);
    if (moves == 0) first_.add(sliced::kPass, &from, 1);
    for (; moves != 0; moves = without_lowest(moves)) first_.add(lowest(moves), &from, 1);
  }

  std::uint64_t finish() {
    std::uint64_t padding = first_.pad();
    padding += second_.pad();
    return lines_ - padding;  // An empty board has one line.
  }

 private:
  template <class Plane>
  FLIPCHECK_IN_KERNEL void play_first(const Queue& queue, int move) {
    using Batch = sliced::Batch<Plane>;
    for (std::size_t n = 0; n < queue.size(); n += Batch::kBoards) {
      Batch batch(&queue[n], move);
      std::array<Position, Batch::kBoards> children;
      batch.take_positions(children.data());
      for (int reply = 0; reply <= sliced::kPass; ++reply) {
        for (int word = 0; word < Batch::kWords; ++word) {
          second_.add(reply, &children[64 * word], batch.with_reply(reply)[word]);
        }
      }
    }
  }

  template <class Plane>
  FLIPCHECK_IN_KERNEL void play_second(const Queue& queue, int move) {
    using Batch = sliced::Batch<Plane>;
    for (std::size_t n = 0; n < queue.size(); n += Batch::kBoards) {
      lines_ += Batch(&queue[n], move).count_replies();
    }
  }

#ifdef FLIPCHECK_AVX2
  using WidePlane = Bitboard __attribute__((vector_size(32)));

  FLIPCHECK_AVX2 void play_first_avx2(const Queue& queue, int move) {
    play_first<WidePlane>(queue, move);
  }
  FLIPCHECK_AVX2 void play_second_avx2(const Queue& queue, int move) {
    play_second<WidePlane>(queue, move);
  }
#endif  // FLIPCHECK_AVX2

  struct Steps {
    void (LineCounter::*play_first)(const Queue&, int);
    void (LineCounter::*play_second)(const Queue&, int);
  };

  static Steps steps_for([[maybe_unused]] Kernel kernel) {
#ifdef FLIPCHECK_AVX2
    if (kernel == Kernel::avx2) {
      return {&LineCounter::play_first_avx2, &LineCounter::play_second_avx2};
    }
#endif  // FLIPCHECK_AVX2
    using Plane = Bitboard __attribute__((vector_size(16)));
    return {&LineCounter::play_first<Plane>, &LineCounter::play_second<Plane>};
  }

  decltype(FlipKernel::moves) moves_;
  sliced::MoveQueues first_;
  sliced::MoveQueues second_;
  std::uint64_t lines_ = 0;
};

}  // namespace

std::uint64_t perft(Bitboard mover, Bitboard opponent, int depth, Kernel kernel, int jobs) {
  assert(depth >= 0);
  constexpr int kMostSharedPlies = 5;
  const FlipKernel flips = flip_kernel(kernel);
  const int walked_plies = depth - LineCounter::kPlies;
  const bool sliced = walked_plies >= 0;
  const int shared_plies = sliced ? std::min(walked_plies, kMostSharedPlies) : depth;
  std::vector<Position> roots;
  walk(flips, {mover, opponent}, shared_plies, [&](Position root) { roots.push_back(root); });
  if (!sliced) return roots.size();

  Stretches roots_left(roots.size(), 1);
  std::atomic<std::uint64_t> lines = 0;
  on_threads(jobs, [&] {
    LineCounter counter(kernel);
    while (const auto root = roots_left.take()) {
      walk(flips, roots[root->first], walked_plies - shared_plies,
           [&](Position position) { counter.add(position); });
    }
    lines += counter.finish();
  });
  return lines;
}

}  // namespace flipcheck::impl
