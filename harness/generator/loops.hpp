// The loops that a count controls, as seen in a record of draws.
#pragma once

#include <vector>

#include "harness/generator/draw_plan.hpp"

namespace flipcheck::generator {

/// Lowering a count by one makes a replay skip the last turn of each loop that it controls. The
/// site that such a turn begins with shows where the earlier turns begin:
///
///     t  n a a a  n a  n a a       `t` lowered skips the last "n a a", so the turns begin at `n`
///
/// A grid is one run of draws at one site, of which either count skips several. So an item is
/// either that many turns in a row, or as many spread evenly.
class Loops {
 public:
  enum class Item { row, column };

  /// `lowered` is the record of `draws` replayed with the draw at `count` one lower.
  Loops(const Draws& draws, std::size_t count, const Draws& lowered);

  /// In the longest loop.
  [[nodiscard]] std::size_t items() const;
  [[nodiscard]] bool has_columns() const;

  /// Without items `first` up to `last`. A shorter loop, as of a tree's edges beside its vertices,
  /// is lined up with the end of the longest.
  [[nodiscard]] Draws without(const Draws& draws, std::size_t first, std::size_t last,
                              Item item) const;

 private:
  struct Loop {
    /// Where each turn begins, and then where the last ends.
    std::vector<std::size_t> bounds;
    std::size_t turns_per_item = 0;

    [[nodiscard]] std::size_t turns() const { return bounds.size() - 1; }
    [[nodiscard]] std::size_t items() const { return turns() / turns_per_item; }
  };

  std::vector<Loop> loops_;
};

}  // namespace flipcheck::generator
