// What kind of case is made when: from tiny to large, and then the extremes.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "harness/spec/generate/lookahead.hpp"
#include "harness/spec/generate/style.hpp"
#include "harness/spec/graph.hpp"

namespace flipcheck::spec {

/// Wishes. The spec's limits come first.
struct Recipe {
  /// For any one list.
  Int size = kInfinity;
  /// For the whole case, in bytes.
  Int byte_budget = Int{32} << 20;
  /// How far from zero a number goes.
  Int magnitude = kInfinity;
  /// Whether each size is as large as it may be.
  bool full = true;
  SizeSharing sharing = SizeSharing::largest;
  /// A size is only as large as its rivals need, as the vertices of a dense graph are.
  bool minimal_size = false;
  /// Rows share a sum alike, rather than the first taking what it wants.
  bool even = true;
  /// Each l in l..r is at its lowest.
  bool wide = false;
  /// Drawn anew for each list, if not given.
  std::optional<Pattern> pattern{};
  std::optional<TreeShape> tree{};
  bool shuffled = true;
};

/// For case number `index` of a run.
Recipe recipe_for(Choices& choices, std::uint64_t index);
/// For a case that stands alone: mostly small, and now and then an extreme.
Recipe any_recipe(Choices& choices);

struct Extreme {
  std::string_view name;
  std::string_view purpose;
  Recipe recipe;
};

/// The most telling first.
std::span<const Extreme> extremes();
/// Throws an Error that lists them.
const Extreme& find_extreme(std::string_view name);

}  // namespace flipcheck::spec
