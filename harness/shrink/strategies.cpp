// Each strategy keeps some kind of input valid when a count falls.
#include <algorithm>
#include <array>
#include <iterator>

#include "harness/input/graph.hpp"
#include "harness/shrink/deletion.hpp"

namespace flipcheck::shrinking {
namespace {

/// The third number of "u v w" may be within n by chance.
bool is_weight(const Deletion& deletion, FieldId field) {
  return field == *deletion.dependents.edges + 2 && deletion.model.field(field).has_left;
}

/// Drops the item that a word is in, and leaves its count and its parallel lists as they are.
void drop_only_item_of(const Deletion& deletion, WordId word) {
  const auto [list, item] = deletion.document.item_of(word);
  deletion.edit.drop(*list, item, item + 1);
}

/// Queries keep pointing at the same items, and go if those are gone.
void keep_queries(const Deletion& deletion) {
  for (const FieldId field : deletion.dependents.foreign) {
    if (deletion.model.ends_range(field)) continue;
    if (field + 1 < deletion.model.fields().after && deletion.model.ends_range(field + 1)) {
      deletion.narrow(field);
    } else {
      deletion.shift_or_drop(field);
    }
  }
}

/// Arrays, parallel arrays, strings, rows, columns, queries and whole cases need nothing more.
void drop_plainly(const Deletion& deletion) { deletion.drop_items(); }

/// For k <= n and a_i <= n, where the values matter more than the places they would name.
void drop_and_clamp(const Deletion& deletion) {
  deletion.drop_items();
  deletion.clamp(deletion.dependents.own);
  deletion.clamp(deletion.dependents.foreign);
  deletion.clamp(deletion.dependents.singles);
}

/// For a failure that needs n - k to stay as it is.
void drop_and_lower(const Deletion& deletion) {
  drop_and_clamp(deletion);
  for (const FieldId field : deletion.dependents.singles) {
    for (const WordId k : deletion.words(field)) {
      deletion.edit.set(k, std::max<Int>(deletion.document[k].units - deletion.cut.size(), 1));
    }
  }
}

void drop_under_queries(const Deletion& deletion) {
  deletion.drop_items();
  keep_queries(deletion);
  deletion.clamp(deletion.dependents.own);
  deletion.clamp(deletion.dependents.singles);
}

/// Leaves the subgraph that the other vertices induce.
void drop_vertices(const Deletion& deletion) {
  deletion.drop_items();
  for (const FieldId field : deletion.dependents.foreign) {
    if (!is_weight(deletion, field)) deletion.shift_or_drop(field);
  }
  deletion.shift(deletion.dependents.singles);
}

/// A tree stays a tree, and a connected graph connected, if each vertex that goes is merged into
/// the one that stays at the end of some path from it.
void contract_edges(const Deletion& deletion) {
  const FieldId edges = *deletion.dependents.edges;
  input::DisjointSets merged;
  for (const WordId u : deletion.words(edges)) {
    const std::int64_t from = merged.leader(deletion.position(u));
    const std::int64_t to = merged.leader(deletion.position(u + 1));
    if (deletion.cut.has(to)) {
      merged.merge(to, from);
    } else if (deletion.cut.has(from)) {
      merged.merge(from, to);
    }
  }
  deletion.drop_items(std::array{edges});
  for (const auto* fields : {&deletion.dependents.foreign, &deletion.dependents.singles}) {
    for (const FieldId field : *fields) {
      if (is_weight(deletion, field)) continue;
      for (const WordId word : deletion.words(field)) {
        const std::int64_t survivor = merged.leader(deletion.position(word));
        deletion.point(word, std::min(deletion.cut.rank(survivor), deletion.left - 1));
      }
    }
  }
  if (!deletion.dependents.counts_edges) return deletion.drop_collapsed_edges();
  for (const WordId u : deletion.words(edges)) {
    deletion.orient_edge(u);
    if (deletion.edit[u].units == deletion.edit[u + 1].units) drop_only_item_of(deletion, u);
  }
}

/// What is left of a permutation keeps its order.
void rerank(const Deletion& deletion) {
  drop_under_queries(deletion);
  for (const FieldId field : deletion.dependents.own) {
    std::vector<WordId> kept;
    std::ranges::copy_if(deletion.words(field), std::back_inserter(kept),
                         [&](WordId word) { return deletion.edit.keeps(word); });
    std::ranges::stable_sort(kept, {}, [&](WordId word) { return deletion.document[word].units; });
    for (std::int64_t rank = 0; const WordId word : kept) deletion.point(word, rank++);
  }
}

/// Two permutations of the same things must lose the same things, wherever those are.
void drop_by_value(const Deletion& deletion) {
  deletion.drop_items(deletion.dependents.own);
  for (const FieldId field : deletion.dependents.own) {
    for (const WordId word : deletion.words(field)) {
      if (deletion.cut.has(deletion.position(word))) drop_only_item_of(deletion, word);
    }
  }
  deletion.shift(deletion.dependents.own);
  keep_queries(deletion);
  deletion.clamp(deletion.dependents.singles);
}

/// An orphan goes to its nearest ancestor. In a permutation, that keeps the cycles.
void adopt_orphans(const Deletion& deletion) {
  deletion.drop_items();
  for (const FieldId field : deletion.dependents.own) {
    input::DisjointSets ancestors;
    std::int64_t child = deletion.model.field(field).size.plus < 0 ? 1 : 0;
    for (const WordId parent : deletion.words(field)) {
      if (deletion.cut.has(child)) ancestors.merge(child, deletion.position(parent));
      ++child;
    }
    for (const WordId parent : deletion.words(field)) {
      const std::int64_t ancestor = ancestors.leader(deletion.position(parent));
      deletion.point(parent, std::min(deletion.cut.rank(ancestor), deletion.left - 1));
    }
  }
  deletion.shift(deletion.dependents.foreign);
  deletion.shift(deletion.dependents.singles);
}

/// Every query and edge that can stay does, as the failure may need an update but not its place.
void merge_into_neighbours(const Deletion& deletion) {
  deletion.drop_items();
  deletion.shift(deletion.dependents.own);
  deletion.shift(deletion.dependents.foreign);
  deletion.shift(deletion.dependents.singles);
  if (!deletion.dependents.edges || deletion.dependents.counts_edges) return;
  const FieldId u = *deletion.dependents.edges;
  if (!deletion.model.field(u + 1).against(u).equal) deletion.drop_collapsed_edges();
}

/// Sends each index that is kept to `moved(position)`, and puts ranges in order again.
template <class Move>
void move_indices(const Deletion& deletion, std::span<const FieldId> fields, const Move& moved) {
  for (const FieldId field : fields) {
    const bool ends_range = deletion.model.ends_range(field);
    for (const WordId word : deletion.words(field)) {
      if (!deletion.edit.keeps(word)) continue;
      const std::int64_t r = moved(deletion.position(word));
      const std::int64_t l = ends_range ? moved(deletion.position(word - 1)) : r;
      deletion.point(word, std::max(l, r));
      if (!ends_range) continue;
      deletion.point(word - 1, std::min(l, r));
      const bool met = deletion.edit[word].units == deletion.edit[word - 1].units;
      if (met && !deletion.model.field(field).against(field - 1).equal) {
        deletion.edit.drop_item_of(word);
      }
    }
  }
}

/// Indices modulo the new size are as varied as before, so a large random test becomes a small one.
void fold_indices(const Deletion& deletion) {
  const Dependents& on = deletion.dependents;
  deletion.drop_items();
  if (deletion.left == 0) return;
  for (const auto* fields : {&on.own, &on.foreign, &on.singles}) {
    move_indices(deletion, *fields, [&](std::int64_t at) { return at % deletion.left; });
  }
  if (on.is_graph && !on.counts_edges) deletion.drop_collapsed_edges();
}

DeletionStrategy::Fit fit_if(bool possible, bool likely) {
  if (!possible) return DeletionStrategy::Fit::no;
  return likely ? DeletionStrategy::Fit::likely : DeletionStrategy::Fit::possible;
}

using On = const Dependents&;

constexpr std::array kStrategies{
    DeletionStrategy{"drop items", [](On on) { return fit_if(true, on.foreign.empty()); },
                     drop_plainly},
    DeletionStrategy{
        "drop items under queries",
        [](On on) { return fit_if(!on.foreign.empty() && !on.counts_edges, !on.is_graph); },
        drop_under_queries},
    DeletionStrategy{"drop vertices",
                     [](On on) { return fit_if(on.edges && !on.counts_edges, on.is_graph); },
                     drop_vertices},
    DeletionStrategy{"contract edges",
                     [](On on) { return fit_if(on.edges.has_value(), on.is_graph); },
                     contract_edges},
    DeletionStrategy{"drop items and clamp",
                     [](On on) { return fit_if(on.any(), on.foreign.empty()); }, drop_and_clamp},
    DeletionStrategy{"drop items and re-rank", [](On on) { return fit_if(!on.own.empty(), true); },
                     rerank},
    DeletionStrategy{"adopt orphans", [](On on) { return fit_if(!on.own.empty(), true); },
                     adopt_orphans},
    DeletionStrategy{"drop by value",
                     [](On on) { return fit_if(!on.own.empty(), on.own.size() > 1); },
                     drop_by_value},
    DeletionStrategy{"drop items and lower k",
                     [](On on) { return fit_if(!on.singles.empty(), on.foreign.empty()); },
                     drop_and_lower},
    DeletionStrategy{"merge into neighbours", [](On on) { return fit_if(on.any(), false); },
                     merge_into_neighbours},
    DeletionStrategy{"fold indices", [](On on) { return fit_if(on.any(), false); }, fold_indices},
};

}  // namespace

std::span<const DeletionStrategy> strategies() { return kStrategies; }
const DeletionStrategy& plain_strategy() { return kStrategies.front(); }
const DeletionStrategy& folding_strategy() { return kStrategies.back(); }

std::vector<const DeletionStrategy*> likely_strategies(const InputModel& model,
                                                       const Dimension& dimension) {
  const Dependents dependents(model, dimension);
  std::vector<const DeletionStrategy*> likely;
  for (const DeletionStrategy& strategy : kStrategies) {
    if (strategy.fit(dependents) == DeletionStrategy::Fit::likely) likely.push_back(&strategy);
  }
  return likely;
}

void delete_in_proportion(const Deletion& deletion) {
  const Dependents& on = deletion.dependents;
  if (on.is_graph) return contract_edges(deletion);
  deletion.drop_items();
  for (const auto* fields : {&on.foreign, &on.singles}) {
    move_indices(deletion, *fields, [&](std::int64_t at) {
      return static_cast<std::int64_t>(Int{at} * deletion.left / deletion.dimension.size);
    });
  }
  // Ranks leave a permutation a permutation, and each parent before its child.
  for (const FieldId field : on.own) {
    std::vector<std::int64_t> kept;
    for (const WordId word : deletion.words(field)) {
      if (deletion.edit.keeps(word)) kept.push_back(deletion.position(word));
    }
    std::ranges::sort(kept);
    kept.erase(std::unique(kept.begin(), kept.end()), kept.end());
    move_indices(deletion, {&field, 1}, [&](std::int64_t at) {
      return std::ranges::lower_bound(kept, at) - kept.begin();
    });
  }
}

}  // namespace flipcheck::shrinking
