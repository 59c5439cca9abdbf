// Rules on edges, on parent arrays and on square matrices.
#include <map>
#include <set>

#include "harness/infer/rules.hpp"
#include "harness/input/disjoint_sets.hpp"

namespace flipcheck::on_text {
namespace {

using Edges = std::vector<std::pair<std::int64_t, std::int64_t>>;

/// How many edges join what the earlier ones left apart.
std::int64_t forest_size(const Edges& edges) {
  DisjointSets sets;
  return std::ranges::count_if(
      edges, [&](const auto& edge) { return sets.merge(edge.first, edge.second); });
}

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

bool has_no_copies(const Edges& edges) {
  std::set<Edges::value_type> seen;
  return std::ranges::all_of(edges, [&](const auto& edge) {
    return seen.emplace(std::minmax(edge.first, edge.second)).second;
  });
}

/// Follows edges from `ready`. With `waits`, a vertex is reached only once all its edges are.
std::set<std::int64_t> reached_from(std::vector<std::int64_t> ready, const Edges& edges,
                                    bool waits) {
  const std::multimap<std::int64_t, std::int64_t> out(edges.begin(), edges.end());
  std::map<std::int64_t, int> waiting;
  for (const auto& [u, v] : edges) waiting[v] += waits ? 1 : 0;
  std::set<std::int64_t> reached(ready.begin(), ready.end());
  while (!ready.empty()) {
    auto [edge, end] = out.equal_range(ready.back());
    for (ready.pop_back(); edge != end; ++edge) {
      if (--waiting[edge->second] <= 0 && reached.insert(edge->second).second) {
        ready.push_back(edge->second);
      }
    }
  }
  return reached;
}

bool is_acyclic(const Edges& edges) {
  std::set<std::int64_t> sources;
  for (const auto& [u, v] : edges) sources.insert(u);
  for (const auto& [u, v] : edges) sources.erase(v);
  const auto reached = reached_from({sources.begin(), sources.end()}, edges, true);
  return std::ranges::all_of(edges,
                             [&](const auto& edge) { return reached.contains(edge.second); });
}

void propose_for_edges(Proposals& proposals, Id u, Id count) {
  const int base = proposals.profile.seen(u).base;
  // By the count and not by the list, since a graph with no edges has no words to go by.
  const auto each_graph = [&](auto holds) {
    return proposals.propose([=](const Document& in) {
      return std::ranges::all_of(in.axes(), [&](const Axis& axis) {
        if (axis.field != count || axis.count == kNone) return true;
        Edges edges;
        for (const Id word : in.words_of(u, axis)) {
          edges.emplace_back(in[word].units - base, in[word + 1].units - base);
        }
        return holds(edges, axis.size);
      });
    });
  };
  // Random queries on 1e5 positions are all different, and mean nothing by it.
  const bool are_queries = proposals.profile.field(count).counts != kNone &&
                           proposals.profile.seen(u + 1).against[u].equal;
  if (are_queries) return;
  each_graph([](const Edges& edges, std::int64_t /*n*/) { return has_no_copies(edges); });
  each_graph([](const Edges& edges, std::int64_t /*n*/) { return is_acyclic(edges); });
  each_graph([](const Edges& edges, std::int64_t /*n*/) { return is_bipartite(edges); });
  each_graph([](const Edges& edges, std::int64_t /*n*/) {
    return forest_size(edges) == std::ssize(edges);
  });
  each_graph([](const Edges& edges, std::int64_t n) { return forest_size(edges) == n - 1; });
  each_graph([](const Edges& edges, std::int64_t n) {
    return std::ssize(reached_from({0}, edges, false)) == n;
  });
  each_graph([](const Edges& edges, std::int64_t n) {
    return reached_from({0}, edges, false).contains(n - 1);
  });
}

/// Each item names another: an earlier one, a later one, never itself, or its parent in a tree.
void propose_for_pointers(Proposals& proposals, Id field) {
  for (const int offset : {-1, 0, 1, 2}) {
    const auto each_item = [&](auto holds) {
      proposals.for_each_run(field, [=](const Document& in, Words run) {
        std::int64_t own = offset;
        return std::ranges::all_of(run, [&](Id word) { return holds(in[word].units, own++); });
      });
    };
    each_item(std::less_equal());
    if (offset > 0) each_item(std::greater_equal());
    if (offset != 0 && offset != 1 && proposals.profile.field(field).size.plus == 0) continue;
    if (offset == proposals.profile.seen(field).base) each_item(std::not_equal_to());
    for (const int cycles : {0, 1}) {
      proposals.for_each_run(field, [=](const Document& in, Words run) {
        Edges edges;
        for (const Id word : run) edges.emplace_back(std::ssize(edges) + offset, in[word].units);
        return forest_size(edges) == std::ssize(edges) - cycles;
      });
    }
  }
  for (const std::int64_t root : {-1, 0}) {
    proposals.for_each_run(field, [=](const Document& in, Words run) {
      return std::ranges::count(run, root, [&](Id word) { return in[word].units; }) == 1;
    });
  }
}

/// `holds(cell, row, column)` for each cell of each square, where `cell(r, c)` is a spelling.
template <class Holds>
void each_cell(Proposals& proposals, Id field, Id count, Holds holds) {
  const bool is_text = proposals.profile.field(field).length == count;
  proposals.propose([=](const Document& in) {
    return std::ranges::all_of(in.axes(), [&](const Axis& axis) {
      if (axis.field != count || axis.count == kNone) return true;
      const Words words = in.words_of(field, axis);
      const std::int64_t n = axis.size;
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

void propose_for_matrix(Proposals& proposals, Id field, Id count) {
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

void propose_for_graphs(Proposals& proposals, Id field) {
  const Profile& profile = proposals.profile;
  const Field& self = profile.field(field);
  if (profile.edges_within(field) != kNone) {
    propose_for_edges(proposals, profile.edges_within(field), field);
  }
  if (self.size.count == kNone) return;
  if (self.place == Field::Place::array || self.length == self.size.count) {
    propose_for_matrix(proposals, field, self.size.count);
  }
  const Id edges = profile.edges_within(self.size.count);
  const bool in_edges = edges != kNone && (field == edges || field == edges + 1);
  if (profile.is_index(field, self.size.count) && !in_edges) propose_for_pointers(proposals, field);
}

}  // namespace flipcheck::on_text
