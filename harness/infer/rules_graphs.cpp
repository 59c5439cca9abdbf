// Rules on edges, on parent arrays and on square matrices.
#include <map>
#include <set>

#include "harness/infer/rules.hpp"
#include "harness/input/graph.hpp"

namespace flipcheck::infer {
namespace {

using input::DisjointSets;

bool is_bipartite(const Edges& edges) {
  DisjointSets sides;
  for (const auto& [u, v] : edges) {
    sides.merge(2 * u, 2 * v + 1);
    sides.merge(2 * u + 1, 2 * v);
  }
  return std::ranges::none_of(edges, [&](const auto& edge) {
    return sides.leader(2 * edge.first) == sides.leader(2 * edge.first + 1);
  });
}

/// The vertices that a path leads to from the first.
std::set<std::int64_t> reached_from_first(const Edges& edges) {
  const std::multimap<std::int64_t, std::int64_t> out(edges.begin(), edges.end());
  std::set<std::int64_t> reached{0};
  for (std::vector<std::int64_t> ready{0}; !ready.empty();) {
    auto [edge, end] = out.equal_range(ready.back());
    for (ready.pop_back(); edge != end; ++edge) {
      if (reached.insert(edge->second).second) ready.push_back(edge->second);
    }
  }
  return reached;
}

void propose_for_edges(Proposals& proposals, FieldId u, FieldId count) {
  const auto each_graph = [&](auto holds) { proposals.for_each_graph(u, count, holds); };
  // Random queries on 1e5 positions are all different, and mean nothing by it.
  const bool are_queries =
      proposals.model.field(count).counts && proposals.model.field(u + 1).against(u).equal;
  if (are_queries) return;
  each_graph([](const Edges& edges, std::int64_t /*n*/) {
    return !input::repeated_edge(edges, /*two_way=*/false);
  });
  each_graph(
      [](const Edges& edges, std::int64_t /*n*/) { return !input::edge_closing_cycle(edges); });
  each_graph([](const Edges& edges, std::int64_t /*n*/) { return is_bipartite(edges); });
  each_graph([](const Edges& edges, std::int64_t /*n*/) {
    return forest_size(edges) == std::ssize(edges);
  });
  each_graph([](const Edges& edges, std::int64_t n) { return forest_size(edges) == n - 1; });
  each_graph([](const Edges& edges, std::int64_t n) {
    return std::ssize(reached_from_first(edges)) == n;
  });
  each_graph(
      [](const Edges& edges, std::int64_t n) { return reached_from_first(edges).contains(n - 1); });
}

/// Each item names another: an earlier one, a later one, never itself, or its parent in a tree.
void propose_for_pointers(Proposals& proposals, FieldId field) {
  for (const int offset : {-1, 0, 1, 2}) {
    const auto each_item = [&](auto holds) {
      proposals.for_each_run(field, [=](const Document& in, WordSpan run) {
        std::int64_t own = offset;
        return std::ranges::all_of(run,
                                   [&](WordId word) { return holds(in[word].units, Int{own++}); });
      });
    };
    each_item(std::less_equal());
    if (offset > 0) each_item(std::greater_equal());
    if (offset != 0 && offset != 1 && proposals.model.field(field).size.plus == 0) continue;
    if (offset == proposals.model.field(field).base) each_item(std::not_equal_to());
    for (const int cycles : {0, 1}) {
      proposals.for_each_run(field, [=](const Document& in, WordSpan run) {
        Edges edges;
        for (const WordId word : run) {
          edges.emplace_back(std::ssize(edges) + offset, in[word].units);
        }
        return forest_size(edges) == std::ssize(edges) - cycles;
      });
    }
  }
  for (const std::int64_t root : {-1, 0}) {
    proposals.for_each_run(field, [=](const Document& in, WordSpan run) {
      return std::ranges::count(run, root, [&](WordId word) { return in[word].units; }) == 1;
    });
  }
}

/// `holds(cell, row, column)` for each cell of each square, where `cell(r, c)` is a spelling.
template <class Holds>
void each_cell(Proposals& proposals, FieldId field, FieldId count, Holds holds) {
  const bool is_text = proposals.model.field(field).length == count;
  proposals.propose([=](const Document& in) {
    return std::ranges::all_of(in.dimensions(), [&](const Dimension& dimension) {
      if (dimension.field != count || !dimension.count) return true;
      const WordSpan words = in.words_of(field, dimension);
      const std::int64_t n = dimension.size;
      if (std::ssize(words) != (is_text ? n : n * n)) return false;
      const auto cell = [&](std::int64_t row, std::int64_t column) {
        return is_text ? in.spelling(words[row]).substr(column, 1)
                       : in.spelling(words[row * n + column]);
      };
      for (std::int64_t at = 0; at < n * n; ++at) {
        if (!holds(cell, at / n, at % n)) return false;
      }
      return true;
    });
  });
}

void propose_for_matrix(Proposals& proposals, FieldId field, FieldId count) {
  each_cell(proposals, field, count,
            [](const auto& cell, auto r, auto c) { return cell(r, c) == cell(c, r); });
  for (const std::string_view diagonal : {"0", "1", "-1", ".", "N", "-"}) {
    each_cell(proposals, field, count,
              [=](const auto& cell, auto r, auto c) { return r != c || cell(r, c) == diagonal; });
    each_cell(proposals, field, count,
              [=](const auto& cell, auto r, auto c) { return r == c || cell(r, c) != diagonal; });
  }
}

}  // namespace

std::int64_t forest_size(const Edges& edges) {
  DisjointSets sets;
  return std::ranges::count_if(
      edges, [&](const auto& edge) { return sets.merge(edge.first, edge.second); });
}

void propose_for_graphs(Proposals& proposals, FieldId field) {
  const InferredModel& model = proposals.model;
  const InferredField& self = model.field(field);
  if (const std::optional<FieldId> edges = model.edges_within(field)) {
    propose_for_edges(proposals, *edges, field);
  }
  if (!self.size.count) return;
  const FieldId count = *self.size.count;
  if (self.place == Field::Place::array || self.length == count) {
    propose_for_matrix(proposals, field, count);
  }
  const std::optional<FieldId> edges = model.edges_within(count);
  const bool in_edges = edges && (field == *edges || field == *edges + 1);
  if (model.is_index(field, count) && !in_edges) propose_for_pointers(proposals, field);
}

}  // namespace flipcheck::infer
