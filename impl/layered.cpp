#include "layered.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>
#include <new>
#include <numeric>
#include <stdexcept>
#include <utility>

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

/// The most blocks in a layer of even size, and in one of odd size.
std::array<double, 2> most_blocks(const std::vector<double>& blocks_by_size) {
  std::array<double, 2> most{};
  for (std::size_t size = 0; size < blocks_by_size.size(); ++size) {
    most[size % 2] = std::max(most[size % 2], blocks_by_size[size]);
  }
  return most;
}

/// A block has all its inner squares, however few are empty.
std::vector<Symmetry> identity_alone(int squares, int inner) {
  Symmetry identity(std::max(squares, inner));
  std::iota(identity.begin(), identity.end(), 0);
  return {identity};
}

std::vector<double> blocks_by_size(const std::vector<Symmetry>& symmetries, int inner) {
  return least_images_by_size(symmetries, inner, static_cast<int>(symmetries.front().size()));
}

std::size_t place_of(Bitboard set, const std::vector<Bitboard>& sets) {
  return std::lower_bound(sets.begin(), sets.end(), set) - sets.begin();
}

struct Layer {
  std::vector<Bitboard> outer_sets;
  std::uint8_t* blocks = nullptr;
};

/// One thread's part in a layer.
class LayerSolver {
 public:
  LayerSolver(const EmptySquares& squares, const BlockImages& images, const Layer& before,
              const LayeredOptions& options)
      : solver_(squares, options.inner_squares, options.kernel),
        images_(images),
        before_(before),
        block_size_(packed_size(options.inner_squares)),
        nibbles_(2 * block_size_) {}

  /// As BlockSolver::solve.
  Entry solve(Bitboard outer, std::uint8_t* packed) {
    if (!images_.any()) return solver_.solve(outer, before_.blocks, packed);
    turned_.resize(count(outer) * block_size_);
    BlockSolver::Children children{};
    std::uint8_t* room = turned_.data();
    for (Bitboard rest = outer; rest != 0; rest = without_lowest(rest)) {
      const auto [stored, symmetry] = images_.least_image(outer ^ bit(lowest(rest)));
      const std::uint8_t*& child = children[lowest(rest)];
      child = before_.blocks + place_of(stored, before_.outer_sets) * block_size_;
      if (symmetry == 0) continue;
      images_.turn_back(child, symmetry, nibbles_.data(), room);
      child = std::exchange(room, room + block_size_);
    }
    return solver_.solve(outer, children, packed);
  }

 private:
  BlockSolver solver_;
  const BlockImages& images_;
  const Layer& before_;
  std::size_t block_size_;
  std::vector<std::uint8_t> nibbles_;
  std::vector<std::uint8_t> turned_;
};

void solve_layer(const EmptySquares& squares, const BlockImages& images, const Layer& before,
                 const Layer& layer, const LayeredOptions& options) {
  // Neighbouring blocks share most children, so a thread takes a stretch of them.
  Stretches stretches(layer.outer_sets.size(), 64);
  std::atomic<bool> fits = true;
  on_threads(options.jobs, [&] {
    LayerSolver solver(squares, images, before, options);
    while (const auto stretch = stretches.take()) {
      for (std::uint64_t place = stretch->first; place != stretch->end; ++place) {
        std::uint8_t* const block = layer.blocks + place * packed_size(options.inner_squares);
        if (solver.solve(layer.outer_sets[place], block) >= options.packed_span) fits = false;
      }
    }
  });
  if (!fits) throw std::range_error("a position's value does not fit the packed table");
}

}  // namespace

double layered_bytes(int squares, const LayeredOptions& options) {
  const int outer = std::max(squares - options.inner_squares, 0);
  return (most_blocks(outer, 0) + most_blocks(outer, 1)) *
         static_cast<double>(packed_size(options.inner_squares));
}

double layered_bytes(const std::vector<Symmetry>& symmetries, const LayeredOptions& options) {
  const auto [even, odd] = most_blocks(blocks_by_size(symmetries, options.inner_squares));
  return (even + odd) * static_cast<double>(packed_size(options.inner_squares));
}

LayeredTable::LayeredTable(const EmptySquares& squares, const LayeredOptions& options)
    : LayeredTable(squares, identity_alone(squares.size, options.inner_squares), options) {}

LayeredTable::LayeredTable(const EmptySquares& squares, const std::vector<Symmetry>& symmetries,
                           const LayeredOptions& options)
    : squares_(squares), inner_(options.inner_squares), images_(symmetries, inner_) {
  assert(inner_ >= 6 && inner_ <= 16);
  const std::vector<double> blocks = blocks_by_size(symmetries, inner_);
  const auto bytes_of = [&](double many) {
    return static_cast<std::size_t>(many) * packed_size(inner_);
  };
  const auto [even, odd] = most_blocks(blocks);
  const std::array<LayerBuffer, 2> buffers{LayerBuffer(bytes_of(even)), LayerBuffer(bytes_of(odd))};

  const int outer = static_cast<int>(blocks.size()) - 1;
  const double all_blocks = std::reduce(blocks.begin(), blocks.end());
  double blocks_done = 0;
  Layer layer;
  for (int size = 0; size <= outer; ++size) {
    const Layer before =
        std::exchange(layer, {images_.stored_sets(size), buffers[size % 2].data()});
    solve_layer(squares_, images_, before, layer, options);

    KeptLayer& kept = kept_layers_.emplace_back();
    if (outer - size <= kKeptPlies) {
      kept = {layer.outer_sets, {layer.blocks, layer.blocks + bytes_of(blocks[size])}};
    }
    blocks_done += blocks[size];
    if (options.progress) options.progress(blocks_done / all_blocks);
  }
}

bool LayeredTable::holds_children_of(Bitboard set) const {
  const int outer_size = count(set >> inner_);
  return outer_size == 0 || !kept_layers_[outer_size - 1].blocks.empty();
}

int LayeredTable::gain(Bitboard set) const {
  const auto [outer, symmetry] = images_.least_image(set >> inner_);
  const Bitboard inner = images_.inner_image(set % bit(inner_), symmetry);
  const KeptLayer& layer = kept_layers_[count(outer)];
  const std::size_t half = packed_size(inner_);
  const std::uint8_t both =
      layer.blocks.at(place_of(outer, layer.outer_sets) * half + inner % half);
  return gain_of(unpacked(inner < half ? both & 15 : both >> 4, residue_of(squares_, set)));
}

}  // namespace flipcheck::impl
