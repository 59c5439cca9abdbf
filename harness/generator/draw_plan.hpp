// What flipcheck tells the shims in a generator, and what they tell it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipcheck::generator {

/// One random number that the generator took.
struct Draw {
  /// Where in the generator it is drawn: a hash of the call stack.
  std::uint64_t site = 0;
  /// From 0 to `most`, whatever the generator then adds.
  std::uint64_t value = 0;
  std::uint64_t most = 0;
  /// Which number of which stream. Two draws at one place are bound to agree.
  std::uint64_t place = 0;

  /// Whether it comes straight from an engine, so that the generator scales it or takes a
  /// remainder.
  [[nodiscard]] bool is_raw() const { return most >= (1U << 31) - 3; }
};

using Draws = std::vector<Draw>;

/// A site whose draws set how many draws follow. Under a cap of c, each of them is `lowest` plus
/// less than c units.
struct SizeSite {
  std::uint64_t site = 0;
  std::uint64_t lowest = 0;
  /// About what one more item adds to the draw. It is large where the generator scales the draw.
  std::uint64_t unit = 1;
};

/// All that decides what a generator prints.
struct DrawPlan {
  std::uint64_t seed = 0;

  std::vector<SizeSite> size_sites{};
  /// The shims raise it slowly, so that a loop of redraws ends.
  std::uint64_t cap = 0;

  /// If there are any, each draw takes the next of these that has its site, skipping those between.
  /// So when a count is lowered, what follows its loop stays as it was. With none left, a draw is
  /// small.
  Draws replayed{};

  /// The generator is stopped if it draws more than this; 0 for no limit.
  std::uint64_t budget = 0;
  /// How many of the first draws to record.
  std::uint64_t recorded = 0;

  /// What the shims read from standard input, in 64-bit words: the seed, cap, budget and
  /// `recorded`; the lengths of the two lists; each SizeSite; the replayed sites; their values.
  [[nodiscard]] std::string encoded() const;

  /// Returns nothing if these bytes are no plan.
  static std::optional<DrawPlan> decode(std::string_view bytes);
};

/// The shims write this file in the working folder: each recorded Draw, and then the total.
inline constexpr std::string_view kRecordFile = ".draws";

struct Record {
  Draws draws{};
  /// How many numbers were drawn, whether or not they were recorded.
  std::uint64_t total = 0;

  static Record decode(std::string_view bytes);
};

}  // namespace flipcheck::generator
