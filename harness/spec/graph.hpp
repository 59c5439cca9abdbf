// Trees and graphs, drawn and checked. Vertices are numbered from 0 here.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "harness/engine/choices.hpp"
#include "harness/input/graph.hpp"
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

struct GraphFault {
  /// The place of the edge that shows the fault, or else of the last edge.
  std::int64_t edge;
  std::string what;
};

std::optional<GraphFault> fault_in(const Graph& graph, int vertices, const input::Edges& edges);

enum class TreeShape { random, path, star, caterpillar, binary, deep, broom };
inline constexpr int kTreeShapes = 7;

/// For each vertex but the first, an earlier one.
std::vector<int> draw_parents(Choices& choices, TreeShape shape, int vertices);

/// There must be such a graph. Unless `shuffled`, a path starts at vertex 0 and comes in order.
std::vector<Edge> draw_edges(Choices& choices, const Graph& graph, TreeShape shape, bool shuffled,
                             int vertices, int count);

}  // namespace flipcheck::spec
