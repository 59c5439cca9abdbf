// Which blocks of the layered table are stored, and how the others are read from them.
// C++20; never sent to a judge.
//
// Each symmetry maps inner squares to inner squares. So the block of an outer set's image holds the
// same entries in another order, and only the block of the least image is solved and stored.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "combinations.hpp"
#include "residues.hpp"
#include "symmetry.hpp"

namespace flipcheck::impl {

/// For each size, how many sets of the squares from `first` to `end` are their own least image.
/// By Burnside's lemma that is the mean number that a symmetry fixes: the unions of its cycles.
inline std::vector<double> least_images_by_size(const std::vector<Symmetry>& symmetries, int first,
                                                int end) {
  std::vector<double> means(end - first + 1);
  for (const Symmetry& symmetry : symmetries) {
    std::vector<double> fixed(means.size());
    fixed.front() = 1;
    for (int square = first; square < end; ++square) {
      Bitboard cycle = 0;
      for (int at = square; !has(cycle, at); at = symmetry[at]) cycle |= bit(at);
      if (lowest(cycle) != square) continue;
      for (int size = end - first; size >= count(cycle); --size) {
        fixed[size] += fixed[size - count(cycle)];
      }
    }
    for (std::size_t size = 0; size < means.size(); ++size) {
      means[size] += fixed[size] / static_cast<double>(symmetries.size());
    }
  }
  return means;
}

/// Outer sets count from the first outer square.
class BlockImages {
 public:
  struct Image {
    Bitboard outer;
    int symmetry;  // 0 is the identity.
  };

  BlockImages(const std::vector<Symmetry>& symmetries, int inner)
      : outer_size_(static_cast<int>(symmetries.front().size()) - inner) {
    for (const Symmetry& symmetry : symmetries) {
      Tables& tables = tables_.emplace_back();
      for (Bitboard set = 0; set < bit(inner); ++set) {
        tables.inner.push_back(static_cast<std::uint16_t>(image_of(set, symmetry)));
      }
      for (int first = 0; first < outer_size_; first += 8) {
        auto& by_byte = tables.outer.emplace_back();
        for (Bitboard byte = 0; byte < by_byte.size(); ++byte) {
          by_byte[byte] = image_of((byte << first) % bit(outer_size_) << inner, symmetry) >> inner;
        }
      }
    }
  }

  /// Whether there is more than the identity.
  [[nodiscard]] bool any() const { return tables_.size() > 1; }

  [[nodiscard]] Image least_image(Bitboard outer) const {
    Image least{outer, 0};
    for (int symmetry = 1; symmetry < std::ssize(tables_); ++symmetry) {
      const Bitboard image = outer_image(outer, tables_[symmetry]);
      if (image < least.outer) least = {image, symmetry};
    }
    return least;
  }

  /// The outer sets of a layer's stored blocks, in increasing order.
  [[nodiscard]] std::vector<Bitboard> stored_sets(int size) const {
    std::vector<Bitboard> sets;
    Bitboard set = bit(size) - 1;
    for (std::uint64_t left = kChoose[outer_size_][size]; left > 0; --left) {
      const auto lessens = [&](const Tables& tables) { return outer_image(set, tables) < set; };
      if (std::none_of(tables_.begin() + 1, tables_.end(), lessens)) sets.push_back(set);
      if (left > 1) set = next_of_same_size(set);
    }
    return sets;
  }

  [[nodiscard]] Bitboard inner_image(Bitboard inner, int symmetry) const {
    return tables_[symmetry].inner[inner];
  }

  /// Makes a packed block from that of its image. `nibbles` has a byte for each entry.
  void turn_back(const std::uint8_t* image, int symmetry, std::uint8_t* __restrict nibbles,
                 std::uint8_t* __restrict block) const {
    const std::uint16_t* const places = tables_[symmetry].inner.data();
    const std::size_t half = tables_[symmetry].inner.size() / 2;
    for (std::size_t n = 0; n < half; ++n) {
      nibbles[n] = image[n] & 15;
      nibbles[half + n] = image[n] >> 4;
    }
    // The last inner square has one image, so all the high nibbles are as far from the low ones.
    const std::uint8_t* const high = nibbles + places[half];
#pragma GCC unroll 4
    for (std::size_t n = 0; n < half; ++n) {
      block[n] = static_cast<std::uint8_t>(nibbles[places[n]] + 16 * high[places[n]]);
    }
  }

 private:
  struct Tables {
    std::vector<std::uint16_t> inner;              // The image of each inner set.
    std::vector<std::array<Bitboard, 256>> outer;  // The image of each byte of an outer set.
  };

  static Bitboard outer_image(Bitboard set, const Tables& tables) {
    Bitboard image = 0;
    for (const auto& by_byte : tables.outer) {
      image |= by_byte[set % 256];
      set /= 256;
    }
    return image;
  }

  int outer_size_;
  std::vector<Tables> tables_;
};

}  // namespace flipcheck::impl
