// What flipcheck tells the stand-ins in a generator, and what they tell it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flipcheck::generation {

/// One random number. The stand-ins write these, as they are here, to a file in the working folder.
struct Draw {
  /// Where in the generator it is drawn: a hash of the call stack.
  std::uint64_t site = 0;
  /// From 0 to `most`, whatever the generator then adds.
  std::uint64_t value = 0;
  std::uint64_t most = 0;
  /// Which number of which stream. Two draws at one place are bound to agree.
  std::uint64_t place = 0;

  /// Straight from an engine, so the generator will take a remainder of it, or scale it.
  [[nodiscard]] bool is_raw() const { return most >= (1U << 31) - 3; }
};

using Draws = std::vector<Draw>;
using Sites = std::vector<std::uint64_t>;

inline constexpr std::string_view kRecordFile = ".draws";

/// All that decides what a generator prints.
struct Recipe {
  std::uint64_t seed = 0;

  /// Draws at these sites stay below `cap`. The cap creeps up, so that a loop of redraws ends.
  Sites size_sites{};
  std::uint64_t cap = 0;

  /// If there are any, each draw takes the next of these that has its site, skipping those between.
  /// So when a count is lowered, what follows its loop stays as it was. With none left, a draw is
  /// small.
  Draws replayed{};

  /// The generator is stopped if it draws more than this; 0 for no limit.
  std::uint64_t budget = 0;
  /// How many of the first draws to record.
  std::uint64_t recorded = 0;

  /// What the stand-ins read from standard input, in 64-bit words: the seed, cap, budget and
  /// `recorded`; the lengths of the two lists; the size sites; the replayed sites; their values.
  [[nodiscard]] std::string encoded() const;

  /// Nothing if these bytes are no recipe.
  static std::optional<Recipe> decode(std::string_view bytes);
};

Draws draws_in_record(std::string_view record);

}  // namespace flipcheck::generation
