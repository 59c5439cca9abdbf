// One block of the layered table, from its children in the layer before. See layered.hpp.
//
// A set is  outer << inner | n,  and entry n of the block belongs to it. A move on an inner square
// leads to a lower entry of the same block. A move on an outer square leads to entry n of a child:
//
//   this block, outer squares {a, b, c}     entry  0  1  ...  half  half+1  ...
//   the child without a, packed              byte  0  1  ...     0       1  ...
//     (and those without b, and without c)         low nibbles     high nibbles
//
// A nibble is an entry without its residue, the two low bits, which the set itself determines.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "combinations.hpp"
#include "in_kernel.hpp"
#include "kernel.hpp"
#include "residues.hpp"
#include "table_avx2.hpp"

namespace flipcheck::impl {

/// Four bits and a residue span the 64 entries from here up.
constexpr Entry kLeastPacked = 32;

inline Entry unpacked(int nibble, int residue) {
  return static_cast<Entry>(kLeastPacked + 4 * nibble + residue);
}

inline Entry residue_of(const EmptySquares& squares, Bitboard set) {
  Entry residue = 0;
  for (; set != 0; set = without_lowest(set)) {
    residue ^= residue_change(squares.neighbours[lowest(set)] & set);
  }
  return residue;
}

class BlockSolver {
 public:
  /// For each outer square of a block, the packed block without it.
  using Children = std::array<const std::uint8_t*, 64>;

  BlockSolver(const EmptySquares& squares, int inner, Kernel kernel)
      : squares_(squares), inner_(inner), kernel_(kernel), links_(squares.size) {
    spread_residues(squares, inner, inner_residues_.data());
    for (int square = inner; square < squares.size; ++square) {
      const Bitboard inner_neighbours = squares.neighbours[square] & (bit(inner) - 1);
      if (inner_neighbours == 0) continue;
      for (Bitboard set = 0; set < bit(inner); ++set) {
        links_[square].push_back(pairs_change(inner_neighbours & set));
      }
    }
  }

  /// `outer` counts from the first outer square. Returns the union of the entries' bits,
  /// counted from kLeastPacked, which tells whether they fit.
  Entry solve(Bitboard outer, const Children& children, std::uint8_t* packed) {
#ifdef FLIPCHECK_AVX2
    if (kernel_ != Kernel::portable) return solve_avx2(outer, children, packed);
#endif  // FLIPCHECK_AVX2
    try_outer_moves(outer, children);
    try_inner_moves();
    return pack(packed);
  }

  /// The same, where the layer before holds a block for every set, in the order of their ranks.
  Entry solve(Bitboard outer, const std::uint8_t* layer_before, std::uint8_t* packed) {
    Children children{};
    for (Bitboard rest = outer; rest != 0; rest = without_lowest(rest)) {
      const int square = lowest(rest);
      children[square] = layer_before + rank_of(outer ^ bit(square)) * entries_.size() / 2;
    }
    return solve(outer, children, packed);
  }

 private:
  using Block = std::vector<Entry>;

  FLIPCHECK_IN_KERNEL static Entry answer(Entry best_child, Entry residue) {
    return static_cast<Entry>(((kMirror - residue - best_child) & ~kResidueMask) | residue);
  }

#ifdef FLIPCHECK_AVX2
  FLIPCHECK_AVX2 Entry solve_avx2(Bitboard outer, const Children& children, std::uint8_t* packed) {
    try_outer_moves(outer, children);
    avx2::settle(entries_.data(), inner_);
    return pack(packed);
  }
#endif  // FLIPCHECK_AVX2

  FLIPCHECK_IN_KERNEL static void toggle(Entry* __restrict to, const Entry* from, const Entry* link,
                                         Entry change, std::size_t size) {
    for (std::size_t n = 0; n < size; ++n) to[n] = from[n] ^ link[n] ^ change;
  }

  /// The inner loop, run once for each outer square. Invariant: best[n] is the greatest entry n of
  /// the children so far, which is the mover's best outer move from set n so far.
  ///
  /// The child's set is this one less the square, so its residue is residues[n], changed for the
  /// square itself and its outer neighbours by `change`, and for its inner neighbours by link[n].
  FLIPCHECK_IN_KERNEL static void keep_best(Entry* __restrict best, const std::uint8_t* child,
                                            const Entry* residues, const Entry* link, Entry change,
                                            std::size_t half) {
    for (std::size_t low = 0, high = half; low < half; ++low, ++high) {
      best[low] =
          std::max(best[low], unpacked(child[low] & 15, residues[low] ^ link[low] ^ change));
      best[high] =
          std::max(best[high], unpacked(child[low] >> 4, residues[high] ^ link[high] ^ change));
    }
  }

  FLIPCHECK_IN_KERNEL void try_outer_moves(Bitboard outer, const Children& children) {
    const std::size_t size = entries_.size();
    const Bitboard set = outer << inner_;
    Entry* const residues = residues_.data();
    Entry* const entries = entries_.data();
    // Residues add by XOR: the inner set's, the outer set's, and those of the pairs between them.
    toggle(residues, inner_residues_.data(), no_link_.data(), residue_of(squares_, set), size);
    for (Bitboard rest = set; rest != 0; rest = without_lowest(rest)) {
      const Block& link = links_[lowest(rest)];
      const Entry* const changes = link.data();
      for (std::size_t n = 0, end = link.size(); n < end; ++n) residues[n] ^= changes[n];
    }

    std::fill_n(entries, size, kMirror - kUntried);
    for (Bitboard rest = set; rest != 0; rest = without_lowest(rest)) {
      const int square = lowest(rest);
      const Block& link = links_[square].empty() ? no_link_ : links_[square];
      const Entry change = residue_change(squares_.neighbours[square] & set);
      keep_best(entries, children[square - inner_], residues, link.data(), change, size / 2);
    }
    for (std::size_t n = 0; n < size; ++n) entries[n] = answer(entries[n], residues[n]);
    if (outer == 0) entries[0] = kEven;
  }

  /// Every child is a lower entry, and so is final by the time that it is read.
  void try_inner_moves() {
    for (Bitboard set = 1; set < entries_.size(); ++set) {
      Entry best = 0;
      for (Bitboard rest = set; rest != 0; rest = without_lowest(rest)) {
        best = std::max(best, entries_[set ^ bit(lowest(rest))]);
      }
      entries_[set] = std::min(entries_[set], answer(best, residues_[set]));
    }
  }

  FLIPCHECK_IN_KERNEL Entry pack(std::uint8_t* __restrict packed) const {
    const std::size_t half = entries_.size() / 2;
    const Entry* const entries = entries_.data();
    Entry bits_used = 0;
    for (std::size_t n = 0; n < half; ++n) {
      const auto low = static_cast<Entry>(entries[n] - kLeastPacked);
      const auto high = static_cast<Entry>(entries[half + n] - kLeastPacked);
      bits_used |= low | high;
      packed[n] = static_cast<std::uint8_t>((low >> 2) | ((high >> 2) << 4));
    }
    return bits_used;
  }

  const EmptySquares& squares_;
  int inner_;
  [[maybe_unused]] Kernel kernel_;
  // For each outer square, how its inner neighbours change residues; empty if it has none.
  std::vector<Block> links_;
  Block no_link_ = Block(bit(inner_));
  Block inner_residues_ = no_link_;
  Block residues_ = no_link_;
  Block entries_ = no_link_;
};

}  // namespace flipcheck::impl
