// Questions about a list of edges, for a spec's checks, the inferred rules and the passes alike.
#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace flipcheck::input {

using Edges = std::vector<std::pair<std::int64_t, std::int64_t>>;

/// Union-find over any numbers, as the vertices that have edges may be few among 1e9.
class DisjointSets {
 public:
  std::int64_t leader(std::int64_t member);
  /// Puts the set of `member` under the leader of `into`. False if they were one set already.
  bool merge(std::int64_t member, std::int64_t into);

 private:
  std::int64_t& parent(std::int64_t member);

  std::vector<std::int64_t> dense_;
  std::unordered_map<std::int64_t, std::int64_t> sparse_;
};

/// The places of two edges that are the same, the earlier first. Unless the graph is `two_way`,
/// "u v" is the same as "v u".
std::optional<std::pair<std::size_t, std::size_t>> repeated_edge(const Edges& edges, bool two_way);

/// The place of an edge that closes a directed cycle.
std::optional<std::size_t> edge_closing_cycle(const Edges& edges);

}  // namespace flipcheck::input
