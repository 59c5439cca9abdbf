// Taking vertices out of a graph that has been read.
#include <unordered_map>
#include <unordered_set>

#include "harness/spec/graph.hpp"
#include "harness/spec/writer.hpp"

namespace flipcheck::spec {
namespace {

Edge edge_in(const Graph& graph, const Value& row) {
  return {static_cast<int>(row.parts[0].number - graph.first_vertex),
          static_cast<int>(row.parts[1].number - graph.first_vertex)};
}

/// For each vertex of the cut that has a way out of it, the nearest vertex outside.
std::unordered_map<int, int> heirs_of(const Graph& graph, const Value& rows, const Range& gone) {
  std::unordered_multimap<int, int> neighbours;
  std::vector<std::pair<int, int>> queue;
  for (const Value& row : rows.parts) {
    const Edge edge = edge_in(graph, row);
    for (const auto& [from, to] : {edge, Edge{edge.to, edge.from}}) {
      if (gone.holds(from) && gone.holds(to)) neighbours.emplace(from, to);
      if (gone.holds(from) && !gone.holds(to)) queue.emplace_back(from, to);
    }
  }
  std::unordered_map<int, int> heirs;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const auto [vertex, heir] = queue[next];
    if (!heirs.emplace(vertex, heir).second) continue;
    for (auto [at, end] = neighbours.equal_range(vertex); at != end; ++at) {
      queue.emplace_back(at->second, heir);
    }
  }
  return heirs;
}

void remove_from(Value& rows, const Range& gone, Removal removal) {
  const Graph& graph = *rows.repeat->graph;
  std::unordered_map<int, int> heirs;
  if (removal == Removal::contracting) heirs = heirs_of(graph, rows, gone);
  const auto heir_of = [&](int vertex) { return heirs.contains(vertex) ? heirs[vertex] : vertex; };
  std::unordered_set<std::uint64_t> seen;
  std::vector<Value> kept;
  for (Value& row : rows.parts) {
    const Edge old = edge_in(graph, row);
    Edge edge{heir_of(old.from), heir_of(old.to)};
    if (graph.ascending && edge.from > edge.to) std::swap(edge.from, edge.to);
    if (gone.holds(edge.from) || gone.holds(edge.to)) continue;
    if (edge.from == edge.to && old.from != old.to) continue;
    if (graph.simple && !seen.insert(key_of(graph, edge)).second) continue;
    row.parts[0].number = graph.first_vertex + edge.from;
    row.parts[1].number = graph.first_vertex + edge.to;
    kept.push_back(std::move(row));
  }
  rows.parts = std::move(kept);
}

/// So that a connected graph stays so when its last edges are dropped.
void put_spanning_edges_first(Value& rows) {
  const Graph& graph = *rows.repeat->graph;
  int last = 0;
  for (const Value& row : rows.parts) {
    last = std::max({last, edge_in(graph, row).from, edge_in(graph, row).to});
  }
  Components components(last + 1);
  auto spanning = rows.parts.begin();
  for (Value& row : rows.parts) {
    if (components.join(edge_in(graph, row))) std::swap(row, *spanning++);
  }
}

bool is_graph_of(const Site& site, const Value& rows) {
  return rows.repeat != nullptr && rows.repeat->graph &&
         rows.repeat->graph->vertices.names()[site.size->slot];
}

}  // namespace

bool numbers_vertices(const Site& site) {
  return std::any_of(site.row->parts.begin(), site.row->parts.end(),
                     [&](const Value& part) { return is_graph_of(site, part); });
}

void remove_vertices(const Site& site, const Cut& cut, Removal removal) {
  for (Value& rows : site.row->parts) {
    if (!is_graph_of(site, rows)) continue;
    remove_from(rows, {cut.from, cut.from + cut.length - 1}, removal);
    const bool loses_more = cut.indices == Cut::Indices::scaled;
    if (loses_more && rows.repeat->graph->connected) put_spanning_edges_first(rows);
    const Expression& count = rows.repeat->count;
    for (Value& part : site.row->parts) {
      const bool counts_them = count.kind == Expression::Kind::name && count.slot == part.slot;
      if (counts_them && &part != site.size) part.number = std::ssize(rows.parts);
    }
  }
}

}  // namespace flipcheck::spec
