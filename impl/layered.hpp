// Yin-Yang's table for boards whose plain table would not fit in memory.
//
// The lowest squares are inner, and the entries of all their subsets form a block. There is a block
// for each set of outer squares, and a layer for each size of that set. A layer needs only the one
// before it, and an entry is stored without its residue, in four bits. With symmetries, a
// layer holds only one of the blocks that are each other's images: see block_images.hpp.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "block_images.hpp"
#include "kernel.hpp"
#include "table_portable.hpp"

namespace flipcheck::impl {

struct LayeredOptions {
  Kernel kernel = default_kernel();
  int jobs = 1;
  /// 6 to 16. The default keeps a block in the first-level cache.
  int inner_squares = 12;
  /// The entries that four bits and a residue span. Less makes a small board overflow, for tests.
  int packed_span = 64;
  /// Called after each layer with the share of the work that is done.
  std::function<void(double)> progress = nullptr;
  /// Without it, analyse() solves every set of squares, and so confirms what it gives with it.
  bool use_symmetry = true;
};

/// The bytes that the layers take without symmetry. Any number of squares may be asked about.
double layered_bytes(int squares, const LayeredOptions& options);

/// The same with `symmetries`, which are as LayeredTable takes them.
double layered_bytes(const std::vector<Symmetry>& symmetries, const LayeredOptions& options);

class LayeredTable {
 public:
  /// gain() answers for every set that lacks at most this many of the outer squares.
  static constexpr int kKeptPlies = 4;

  /// Throws std::range_error if some set's gain is outside -31 to 32, which takes 32 squares.
  LayeredTable(const EmptySquares& squares, const LayeredOptions& options);

  /// `symmetries` are a group, with the identity first, and keep the inner squares inner.
  LayeredTable(const EmptySquares& squares, const std::vector<Symmetry>& symmetries,
               const LayeredOptions& options);

  /// Whether gain() answers for `set` less any one square.
  [[nodiscard]] bool holds_children_of(Bitboard set) const;
  [[nodiscard]] int gain(Bitboard set) const;

 private:
  struct KeptLayer {
    std::vector<Bitboard> outer_sets;
    std::vector<std::uint8_t> blocks;
  };

  EmptySquares squares_;
  int inner_;
  BlockImages images_;
  std::vector<KeptLayer> kept_layers_;  // Indexed by the size of the outer set.
};

}  // namespace flipcheck::impl
