// Whether a list of edges is the kind of graph that the spec says.
#include <fmt/format.h>

#include "harness/spec/graph.hpp"

namespace flipcheck::spec {
namespace {

using Found = std::optional<GraphFault>;

Found disconnection(const Graph& graph, int vertices, const input::Edges& edges) {
  const auto last = std::ssize(edges) - 1;
  if (vertices - 1 > std::ssize(edges)) return GraphFault{last, "having too few edges"};
  input::DisjointSets components;
  for (std::int64_t index = 0; index <= last; ++index) {
    const auto [u, v] = edges[index];
    if (!components.merge(u, v) && graph.tree) return GraphFault{index, "a cycle"};
  }
  for (int vertex = 1; vertex < vertices; ++vertex) {
    if (components.leader(vertex) == components.leader(0)) continue;
    return GraphFault{last, fmt::format("having no path from {} to {}", spelled(graph.first_vertex),
                                        spelled(graph.first_vertex + vertex))};
  }
  return std::nullopt;
}

}  // namespace

Found fault_in(const Graph& graph, int vertices, const input::Edges& edges) {
  for (std::int64_t index = 0; const auto& [u, v] : edges) {
    if (graph.loopless && u == v) return GraphFault{index, "a loop"};
    if (graph.ascending && u > v) return GraphFault{index, "u > v"};
    ++index;
  }
  if (const auto twice =
          graph.simple ? input::repeated_edge(edges, graph.two_way()) : std::nullopt) {
    return GraphFault{static_cast<std::int64_t>(twice->second),
                      fmt::format("a repeat of edge {}", twice->first + 1)};
  }
  if (Found fault = graph.connected ? disconnection(graph, vertices, edges) : std::nullopt) {
    return fault;
  }
  if (const auto closing = graph.acyclic ? input::edge_closing_cycle(edges) : std::nullopt) {
    return GraphFault{static_cast<std::int64_t>(*closing), "a cycle"};
  }
  return std::nullopt;
}

}  // namespace flipcheck::spec
