// Whether a list of edges is the kind of graph that the spec says.
#include <fmt/format.h>

#include "harness/spec/graph.hpp"

namespace flipcheck::spec {
namespace {

using Found = std::optional<GraphFault>;

Found repeated_edge(const Graph& graph, const std::vector<Edge>& edges) {
  std::vector<std::pair<std::uint64_t, std::int64_t>> keys;
  keys.reserve(edges.size());
  for (const Edge& edge : edges) keys.emplace_back(key_of(graph, edge), keys.size());
  std::sort(keys.begin(), keys.end());
  const auto twice = std::adjacent_find(keys.begin(), keys.end(),
                                        [](auto a, auto b) { return a.first == b.first; });
  if (twice == keys.end()) return std::nullopt;
  return GraphFault{twice[1].second, fmt::format("a repeat of edge {}", twice->second + 1)};
}

Found disconnection(const Graph& graph, int vertices, const std::vector<Edge>& edges) {
  const auto last = std::ssize(edges) - 1;
  if (vertices - 1 > std::ssize(edges)) return GraphFault{last, "having too few edges"};
  Components components(vertices);
  for (std::int64_t index = 0; index <= last; ++index) {
    if (!components.join(edges[index]) && graph.tree) return GraphFault{index, "a cycle"};
  }
  for (int vertex = 1; vertex < vertices; ++vertex) {
    if (components.leader(vertex) == 0) continue;
    return GraphFault{last, fmt::format("having no path from {} to {}", spelled(graph.first_vertex),
                                        spelled(graph.first_vertex + vertex))};
  }
  return std::nullopt;
}

/// Depth first, over edges sorted by their tail: vertices may far outnumber them.
Found directed_cycle(const std::vector<Edge>& edges) {
  std::vector<std::pair<int, std::size_t>> tails;
  tails.reserve(edges.size());
  for (const Edge& edge : edges) tails.emplace_back(edge.from, tails.size());
  std::sort(tails.begin(), tails.end());
  // A vertex goes by the place of its first edge.
  const auto first_of = [&](int vertex) -> std::size_t {
    return std::lower_bound(tails.begin(), tails.end(), std::pair<int, std::size_t>(vertex, 0)) -
           tails.begin();
  };
  enum class State : char { fresh, open, done };
  std::vector<State> states(tails.size(), State::fresh);
  std::vector<std::pair<std::size_t, std::size_t>> path;  // A vertex, and its next edge.
  const auto enter = [&](int vertex) {
    const std::size_t first = first_of(vertex);
    if (first == tails.size() || tails[first].first != vertex) return true;
    if (states[first] != State::fresh) return states[first] == State::done;
    states[first] = State::open;
    path.emplace_back(first, first);
    return true;
  };
  for (const Edge& start : edges) {
    for (enter(start.from); !path.empty();) {
      const auto [first, next] = path.back();
      ++path.back().second;
      if (next == tails.size() || tails[next].first != tails[first].first) {
        states[first] = State::done;
        path.pop_back();
      } else if (!enter(edges[tails[next].second].to)) {
        return GraphFault{static_cast<std::int64_t>(tails[next].second), "a cycle"};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

Found fault_in(const Graph& graph, int vertices, const std::vector<Edge>& edges) {
  for (std::int64_t index = 0; const Edge& edge : edges) {
    if (graph.loopless && edge.from == edge.to) return GraphFault{index, "a loop"};
    if (graph.ascending && edge.from > edge.to) return GraphFault{index, "u > v"};
    ++index;
  }
  Found fault;
  if (graph.simple) fault = repeated_edge(graph, edges);
  if (!fault && graph.connected) fault = disconnection(graph, vertices, edges);
  if (!fault && graph.acyclic) fault = directed_cycle(edges);
  return fault;
}

}  // namespace flipcheck::spec
