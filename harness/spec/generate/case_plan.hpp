// What kind of case is made when: mostly tiny ones, and a gentle climb to large ones.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "harness/spec/generate/distribution.hpp"
#include "harness/spec/generate/literals.hpp"
#include "harness/spec/generate/lookahead.hpp"
#include "harness/spec/graph.hpp"

namespace flipcheck::spec {

/// What a case should be like. The spec's limits come first, so any of this may go unmet.
struct CasePlan {
  /// The most items in any one list.
  Int size = kInfinity;
  /// The most bytes in the whole case.
  Int byte_budget = Int{32} << 20;
  /// How far from zero a number goes.
  Int magnitude = kInfinity;
  /// Whether each size is as large as it may be.
  bool full = true;
  SizeSharing sharing = SizeSharing::largest;
  /// Whether a size is only as large as the later ones need, as the vertices of a dense graph are.
  bool minimal_size = false;
  /// Whether rows share a sum alike. If not, the first takes what it wants.
  bool even = true;
  /// Whether each interval `l=1..n r=l..n` starts as low as it can, and so is as wide as can be.
  bool wide = false;
  /// These two are drawn anew for each list if they are not given.
  std::optional<Pattern> pattern{};
  std::optional<TreeShape> tree{};
  /// Whether a graph's vertices and edges come in any order.
  bool shuffled = true;
  /// Whether values and lists may be made from earlier ones.
  bool related = false;
  /// A number and a string from the programs' sources, to be used here and there.
  std::optional<Int> literal{};
  std::string word{};
  /// For a pack, the number of tests. They are drawn independently.
  int tests = 0;
};

/// Plans case number `index` of a run.
CasePlan plan_for(Choices& choices, std::uint64_t index);
/// Lets values be made from others, and gives a small case lists that are long enough for a shape.
void add_relations(Choices& choices, std::uint64_t index, CasePlan& plan);
/// Adds a literal, as a value or as the size, unless it is too large for that case of the run.
void add_a_literal(Choices& choices, const Literals& literals, std::uint64_t index, CasePlan& plan);
CasePlan plan_for_a_pack(Choices& choices, int tests);
/// Plans a case of a few dozen related items, of which a validator may accept some.
CasePlan plan_for_growing(Choices& choices);
/// Plans a case that stands alone. It is mostly small, and now and then an extreme.
CasePlan any_plan(Choices& choices);

}  // namespace flipcheck::spec
