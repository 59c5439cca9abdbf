#include "layered.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <memory>
#include <new>
#include <stdexcept>

#ifdef __linux__
#include <sys/mman.h>
#endif

#include "block_solver.hpp"
#include "parallel.hpp"

namespace flipcheck::impl {
namespace {

/// Memory that is not cleared, on huge pages where the system has them.
class LayerBuffer {
 public:
  explicit LayerBuffer(std::size_t size)
      : bytes_(static_cast<std::uint8_t*>(::operator new(size, kHugePage))) {
#ifdef __linux__
    madvise(bytes_, size, MADV_HUGEPAGE);
#endif
  }
  LayerBuffer(const LayerBuffer&) = delete;
  LayerBuffer& operator=(const LayerBuffer&) = delete;
  ~LayerBuffer() { ::operator delete(bytes_, kHugePage); }

  [[nodiscard]] std::uint8_t* data() const { return bytes_; }

 private:
  static constexpr std::align_val_t kHugePage{0x200000};
  std::uint8_t* bytes_;
};

/// The blocks in the largest layer whose sets' size has this parity.
double most_blocks(int outer, int parity) {
  const int size = outer / 2 % 2 == parity ? outer / 2 : outer / 2 + 1;
  double blocks = 1;
  for (int n = 0; n < size; ++n) blocks = blocks * (outer - n) / (n + 1);
  return blocks;
}

std::size_t packed_size(int inner) { return bit(inner) / 2; }

}  // namespace

double layered_bytes(int squares, const LayeredOptions& options) {
  const int outer = std::max(squares - options.inner_squares, 0);
  return (most_blocks(outer, 0) + most_blocks(outer, 1)) *
         static_cast<double>(packed_size(options.inner_squares));
}

LayeredTable::LayeredTable(const EmptySquares& squares, const LayeredOptions& options)
    : squares_(squares), inner_(options.inner_squares) {
  assert(inner_ >= 6 && inner_ <= 16);
  const int outer = std::max(squares.size - inner_, 0);
  const std::size_t block_size = packed_size(inner_);
  const auto buffer_size = [&](int parity) {
    return static_cast<std::size_t>(most_blocks(outer, parity)) * block_size;
  };
  const std::array<LayerBuffer, 2> buffers{LayerBuffer(buffer_size(0)),
                                           LayerBuffer(buffer_size(1))};

  double blocks_done = 0;
  for (int size = 0; size <= outer; ++size) {
    const std::uint8_t* const before = buffers[(size + 1) % 2].data();
    std::uint8_t* const layer = buffers[size % 2].data();
    const std::uint64_t blocks = kChoose[outer][size];

    // Neighbouring blocks share most children, so a thread takes a stretch of them.
    Stretches stretches(blocks, 64);
    std::atomic<bool> fits = true;
    on_threads(options.jobs, [&] {
      BlockSolver solver(squares_, inner_, options.kernel);
      while (const auto stretch = stretches.take()) {
        for (std::uint64_t rank = stretch->first; rank != stretch->end; ++rank) {
          std::uint8_t* const block = layer + rank * block_size;
          const Entry used = solver.solve(set_with_rank(rank, size), before, block);
          if (used >= options.packed_span) fits = false;
        }
      }
    });
    if (!fits) throw std::range_error("a position's value does not fit the packed table");

    kept_layers_.emplace_back();
    if (outer - size <= kKeptPlies) kept_layers_.back().assign(layer, layer + blocks * block_size);
    blocks_done += static_cast<double>(blocks);
    if (options.progress) options.progress(std::ldexp(blocks_done, -outer));
  }
}

int LayeredTable::gain(Bitboard set) const {
  const Bitboard outer = set >> inner_;
  assert(!kept_layers_[count(outer)].empty());
  const std::size_t half = packed_size(inner_);
  const std::uint8_t both = kept_layers_[count(outer)].at(rank_of(outer) * half + set % half);
  return gain_of(unpacked((set & half) == 0 ? both & 15 : both >> 4, residue_of(squares_, set)));
}

}  // namespace flipcheck::impl
