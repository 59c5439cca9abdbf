// Trees and graphs, drawn and checked. Vertices are numbered from 0 here.
#pragma once

#include <cstdint>
#include <numeric>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine/choices.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

struct Edge {
  int from;
  int to;
};

/// The same for two edges just if the graph counts them as one.
inline std::uint64_t key_of(const Graph& graph, Edge edge) {
  if (!graph.two_way() && edge.from > edge.to) std::swap(edge.from, edge.to);
  return static_cast<std::uint64_t>(edge.from) << 32 | static_cast<std::uint64_t>(edge.to);
}

class Components {
 public:
  explicit Components(int vertices) : leaders_(vertices) {
    std::iota(leaders_.begin(), leaders_.end(), 0);
  }

  int leader(int vertex) {
    while (leaders_[vertex] != vertex) vertex = leaders_[vertex] = leaders_[leaders_[vertex]];
    return vertex;
  }

  /// False if the ends were joined already. A component's leader is its lowest vertex.
  bool join(Edge edge) {
    const int from = leader(edge.from);
    const int to = leader(edge.to);
    leaders_[std::max(from, to)] = std::min(from, to);
    return from != to;
  }

 private:
  std::vector<int> leaders_;
};

struct GraphFault {
  /// The one that shows it, or the last.
  std::int64_t edge;
  std::string what;
};

std::optional<GraphFault> fault_in(const Graph& graph, int vertices,
                                   const std::vector<Edge>& edges);

enum class TreeShape { random, path, star, caterpillar, binary, deep, broom };
inline constexpr int kTreeShapes = 7;

/// For each vertex but the first, an earlier one.
std::vector<int> draw_parents(Choices& choices, TreeShape shape, int vertices);

/// There must be such a graph. Unless `shuffled`, a path starts at vertex 0 and comes in order.
std::vector<Edge> draw_edges(Choices& choices, const Graph& graph, TreeShape shape, bool shuffled,
                             int vertices, int count);

}  // namespace flipcheck::spec
