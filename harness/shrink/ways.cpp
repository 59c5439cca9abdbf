// Each way keeps some kind of input valid when a count falls.
#include <algorithm>
#include <array>
#include <numeric>

#include "harness/input/disjoint_sets.hpp"
#include "harness/shrink/removal.hpp"

namespace flipcheck::on_text {
namespace {

/// Queries keep pointing at the same items, and go if those are gone.
void keep_queries(const Removal& removal) {
  for (const Id field : removal.dependents.foreign) {
    if (removal.profile.ends_range(field)) continue;
    if (field + 1 < removal.profile.fields() && removal.profile.ends_range(field + 1)) {
      removal.narrow(field);
    } else {
      removal.shift_or_drop(field);
    }
  }
}

/// Arrays, parallel arrays, strings, rows, columns, queries and whole cases need nothing more.
void drop_plainly(const Removal& removal) { removal.drop_items(); }

/// For k <= n and a_i <= n, where the values matter more than the places they would name.
void drop_and_clamp(const Removal& removal) {
  removal.drop_items();
  removal.clamp(removal.dependents.own);
  removal.clamp(removal.dependents.foreign);
  removal.clamp(removal.dependents.singles);
}

/// For a failure that needs n - k to stay as it is.
void drop_and_lower(const Removal& removal) {
  drop_and_clamp(removal);
  for (const Id field : removal.dependents.singles) {
    for (const Id k : removal.words(field)) {
      removal.edit.set(k,
                       std::max<std::int64_t>(removal.document[k].units - removal.cut.size(), 1));
    }
  }
}

void drop_under_queries(const Removal& removal) {
  removal.drop_items();
  keep_queries(removal);
  removal.clamp(removal.dependents.own);
  removal.clamp(removal.dependents.singles);
}

/// Leaves the subgraph that the other vertices induce. A third column is taken for a weight.
void drop_vertices(const Removal& removal) {
  removal.drop_items();
  for (const Id field : removal.dependents.foreign) {
    const bool is_weight = removal.profile.field(field).left == removal.dependents.edges + 1;
    if (!is_weight) removal.shift_or_drop(field);
  }
  removal.shift(removal.dependents.singles);
}

/// A tree stays a tree, and a connected graph connected, if each vertex that goes is merged into
/// the one that stays at the end of some path from it.
void contract_edges(const Removal& removal) {
  const Id edges = removal.dependents.edges;
  DisjointSets merged;
  for (const Id u : removal.words(edges)) {
    const std::int64_t from = merged.leader(removal.position(u));
    const std::int64_t to = merged.leader(removal.position(u + 1));
    if (removal.cut.has(to)) {
      merged.merge(to, from);
    } else if (removal.cut.has(from)) {
      merged.merge(from, to);
    }
  }
  removal.drop_items(std::array{edges});
  for (const auto* fields : {&removal.dependents.foreign, &removal.dependents.singles}) {
    for (const Id field : *fields) {
      if (removal.profile.field(field).left == edges + 1) continue;
      for (const Id word : removal.words(field)) {
        const std::int64_t survivor = merged.leader(removal.position(word));
        removal.point(word, std::min(removal.cut.rank(survivor), removal.left - 1));
      }
    }
  }
  if (!removal.dependents.counts_edges) return removal.drop_collapsed_edges();
  const Order& order = removal.profile.seen(edges + 1).against[edges];
  for (const Id u : removal.words(edges)) {
    const std::int64_t from = removal.edit.units(u);
    const std::int64_t to = removal.edit.units(u + 1);
    if (from == to) {
      const auto [list, item] = removal.document.item_of(u);
      removal.edit.drop(*list, item, item + 1);
    } else if (!order.allows(to, from)) {
      removal.edit.set(u, to);
      removal.edit.set(u + 1, from);
    }
  }
}

/// What is left of a permutation keeps its order.
void rerank(const Removal& removal) {
  drop_under_queries(removal);
  for (const Id field : removal.dependents.own) {
    std::vector<Id> kept;
    std::ranges::copy_if(removal.words(field), std::back_inserter(kept),
                         [&](Id word) { return removal.edit.keeps(word); });
    std::ranges::stable_sort(kept, {}, [&](Id word) { return removal.document[word].units; });
    for (std::int64_t rank = 0; const Id word : kept) removal.point(word, rank++);
  }
}

/// Two permutations of the same things must lose the same things, wherever those are.
void drop_by_value(const Removal& removal) {
  removal.drop_items(removal.dependents.own);
  for (const Id field : removal.dependents.own) {
    for (const Id word : removal.words(field)) {
      const auto [list, item] = removal.document.item_of(word);
      if (removal.cut.has(removal.position(word))) removal.edit.drop(*list, item, item + 1);
    }
  }
  removal.shift(removal.dependents.own);
  keep_queries(removal);
  removal.clamp(removal.dependents.singles);
}

/// An orphan goes to its nearest ancestor. In a permutation, that keeps the cycles.
void adopt_orphans(const Removal& removal) {
  removal.drop_items();
  for (const Id field : removal.dependents.own) {
    DisjointSets ancestors;
    std::int64_t child = removal.profile.field(field).size.plus < 0 ? 1 : 0;
    for (const Id parent : removal.words(field)) {
      if (removal.cut.has(child)) ancestors.merge(child, removal.position(parent));
      ++child;
    }
    for (const Id parent : removal.words(field)) {
      const std::int64_t ancestor = ancestors.leader(removal.position(parent));
      removal.point(parent, std::min(removal.cut.rank(ancestor), removal.left - 1));
    }
  }
  removal.shift(removal.dependents.foreign);
  removal.shift(removal.dependents.singles);
}

/// Every query and edge that can stay does, as the failure may need an update but not its place.
void merge_into_neighbours(const Removal& removal) {
  removal.drop_items();
  removal.shift(removal.dependents.own);
  removal.shift(removal.dependents.foreign);
  removal.shift(removal.dependents.singles);
  if (removal.dependents.edges == kNone || removal.dependents.counts_edges) return;
  const Id u = removal.dependents.edges;
  if (!removal.profile.seen(u + 1).against[u].equal) removal.drop_collapsed_edges();
}

/// Indices modulo the new size are as varied as before, so a large random test becomes a small one.
void fold_indices(const Removal& removal) {
  removal.drop_items();
  if (removal.left == 0) return;
  for (const auto* fields :
       {&removal.dependents.own, &removal.dependents.foreign, &removal.dependents.singles}) {
    for (const Id field : *fields) {
      const bool ends_range = removal.profile.ends_range(field);
      for (const Id word : removal.words(field)) {
        removal.point(word, removal.position(word) % removal.left);
        if (!ends_range) continue;
        const std::int64_t l = removal.position(word - 1) % removal.left;
        const std::int64_t r = removal.position(word) % removal.left;
        removal.point(word - 1, std::min(l, r));
        removal.point(word, std::max(l, r));
        const bool met = removal.edit.units(word) == removal.edit.units(word - 1);
        if (met && !removal.profile.seen(field).against[field - 1].equal) {
          removal.edit.drop_item_of(word);
        }
      }
    }
  }
  if (removal.dependents.is_graph && !removal.dependents.counts_edges) {
    removal.drop_collapsed_edges();
  }
}

Way::Fit fit_if(bool possible, bool likely) {
  if (!possible) return Way::Fit::no;
  return likely ? Way::Fit::likely : Way::Fit::possible;
}

using On = const Dependents&;

constexpr std::array kWays{
    Way{"drop items", [](On on) { return fit_if(true, on.foreign.empty()); }, drop_plainly},
    Way{"drop items under queries",
        [](On on) { return fit_if(!on.foreign.empty() && !on.counts_edges, !on.is_graph); },
        drop_under_queries},
    Way{"drop vertices",
        [](On on) { return fit_if(on.edges != kNone && !on.counts_edges, on.is_graph); },
        drop_vertices},
    Way{"contract edges", [](On on) { return fit_if(on.edges != kNone, on.is_graph); },
        contract_edges},
    Way{"drop items and clamp", [](On on) { return fit_if(on.any(), on.foreign.empty()); },
        drop_and_clamp},
    Way{"drop items and re-rank", [](On on) { return fit_if(!on.own.empty(), true); }, rerank},
    Way{"adopt orphans", [](On on) { return fit_if(!on.own.empty(), true); }, adopt_orphans},
    Way{"drop by value", [](On on) { return fit_if(!on.own.empty(), on.own.size() > 1); },
        drop_by_value},
    Way{"drop items and lower k",
        [](On on) { return fit_if(!on.singles.empty(), on.foreign.empty()); }, drop_and_lower},
    Way{"merge into neighbours", [](On on) { return fit_if(on.any(), false); },
        merge_into_neighbours},
    Way{"fold indices", [](On on) { return fit_if(on.any(), false); }, fold_indices},
};

}  // namespace

std::span<const Way> ways() { return kWays; }

}  // namespace flipcheck::on_text
