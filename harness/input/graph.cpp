#include "harness/input/graph.hpp"

#include <algorithm>

namespace flipcheck::input {

std::int64_t DisjointSets::leader(std::int64_t member) {
  std::int64_t top = member;
  while (parent(top) != top) top = parent(top);
  while (member != top) member = std::exchange(parent(member), top);
  return top;
}

bool DisjointSets::merge(std::int64_t member, std::int64_t into) {
  member = leader(member);
  into = leader(into);
  parent(member) = into;
  return member != into;
}

std::int64_t& DisjointSets::parent(std::int64_t member) {
  // Statements seldom allow more vertices, and an array of this many takes 16 MB.
  constexpr std::int64_t kDense = 1 << 21;
  if (member < 0 || member >= kDense) return sparse_.try_emplace(member, member).first->second;
  while (std::ssize(dense_) <= member) dense_.push_back(std::ssize(dense_));
  return dense_[member];
}

std::optional<std::pair<std::size_t, std::size_t>> repeated_edge(const Edges& edges, bool two_way) {
  std::vector<std::pair<Edges::value_type, std::size_t>> placed;
  placed.reserve(edges.size());
  for (const auto& [u, v] : edges) {
    placed.emplace_back(two_way || u < v ? std::pair(u, v) : std::pair(v, u), placed.size());
  }
  std::sort(placed.begin(), placed.end());
  const auto same = [](const auto& a, const auto& b) { return a.first == b.first; };
  const auto twice = std::adjacent_find(placed.begin(), placed.end(), same);
  if (twice == placed.end()) return std::nullopt;
  return std::pair(twice[0].second, twice[1].second);
}

/// Searches depth first, over edges sorted by their tail, since vertices may far outnumber them.
std::optional<std::size_t> edge_closing_cycle(const Edges& edges) {
  using Tail = std::pair<std::int64_t, std::size_t>;
  std::vector<Tail> tails;
  tails.reserve(edges.size());
  for (const auto& [u, v] : edges) tails.emplace_back(u, tails.size());
  std::sort(tails.begin(), tails.end());
  // A vertex goes by the place of its first edge among the tails.
  enum class State : char { fresh, open, done };
  std::vector<State> states(tails.size(), State::fresh);
  std::vector<std::pair<std::size_t, std::size_t>> path;  // A vertex, and its next edge.
  const auto enter = [&](std::int64_t vertex) {
    const std::size_t first =
        std::lower_bound(tails.begin(), tails.end(), Tail(vertex, 0)) - tails.begin();
    if (first == tails.size() || tails[first].first != vertex) return true;
    if (states[first] != State::fresh) return states[first] == State::done;
    states[first] = State::open;
    path.emplace_back(first, first);
    return true;
  };
  for (const auto& start : edges) {
    for (enter(start.first); !path.empty();) {
      const auto [first, next] = path.back();
      ++path.back().second;
      if (next == tails.size() || tails[next].first != tails[first].first) {
        states[first] = State::done;
        path.pop_back();
      } else if (!enter(edges[tails[next].second].second)) {
        return tails[next].second;
      }
    }
  }
  return std::nullopt;
}

}  // namespace flipcheck::input
