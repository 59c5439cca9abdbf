// The bugs of corpus/external, as predicates. Any search should find them at once, so they show
// what a technique costs where it is not needed.
#pragma once

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <string>
#include <utility>
#include <vector>

#include "bench/puzzles/puzzle.hpp"

namespace flipcheck::bench {

using Table = std::vector<Numbers>;
inline constexpr std::int64_t kFar = 1'000'000;

/// Reads the edges of an undirected graph, whose vertices are numbered from 1.
inline Table weights_in(std::istream& in, std::int64_t n, std::int64_t m, bool weighted) {
  Table weights(n + 1, Numbers(n + 1, kFar));
  while (m-- > 0) {
    const Numbers ends = list_in(in, 2);
    weights[ends[0]][ends[1]] = weights[ends[1]][ends[0]] = weighted ? next_in(in) : 1;
  }
  return weights;
}

inline Table distances_of(Table table) {
  for (std::size_t via = 1; via < table.size(); ++via) {
    table[via][via] = 0;
    for (Numbers& row : table) {
      for (std::size_t to = 1; to < table.size(); ++to) {
        row[to] = std::min(row[to], row[via] + table[via][to]);
      }
    }
  }
  return table;
}

inline bool has_only_an_odd_cycle_apart_from_1(std::istream& in) {
  const Numbers sizes = list_in(in, 2);
  const Table edges = weights_in(in, sizes[0], sizes[1], false);
  const Table far = distances_of(edges);
  const auto reaches_odd_cycle = [&](const Numbers& from) {
    for (int u = 1; u <= sizes[0]; ++u) {
      for (int v = 1; v < u; ++v) {
        if (edges[u][v] == 1 && from[u] == from[v] && from[u] < kFar) return true;
      }
    }
    return false;
  };
  return !reaches_odd_cycle(far[1]) && std::any_of(far.begin() + 1, far.end(), reaches_odd_cycle);
}

inline bool has_no_diameter_through_1(std::istream& in) {
  const std::int64_t n = next_in(in);
  const Table far = distances_of(weights_in(in, n, n - 1, false));
  std::int64_t longest = 0;
  std::int64_t through = 0;
  for (int u = 1; u <= n; ++u) {
    for (int v = 1; v <= n; ++v) {
      longest = std::max(longest, far[u][v]);
      if (far[u][1] + far[1][v] == far[u][v]) through = std::max(through, far[u][v]);
    }
  }
  return through < longest;
}

inline bool has_a_detour_shorter_than_the_edge(std::istream& in) {
  const Numbers sizes = list_in(in, 2);
  const Table edges = weights_in(in, sizes[0], sizes[1], true);
  return edges[1].back() < kFar && distances_of(edges)[1].back() < edges[1].back();
}

inline bool has_equal_counts_unbalanced(std::istream& in) {
  for (std::int64_t tests = next_in(in); tests > 0; --tests) {
    int depth = 0;
    int lowest = 0;
    for (const char c : list_in<char>(in, next_in(in))) {
      lowest = std::min(lowest, depth += c == '(' ? 1 : -1);
    }
    if (depth == 0 && lowest < 0) return true;
  }
  return false;
}

inline bool meets_an_uncleared_count(std::istream& in) {
  Numbers seen(21);
  for (std::int64_t tests = next_in(in); tests > 0; --tests) {
    const Numbers a = list_in(in);
    if (std::any_of(a.begin(), a.end(), [&](auto x) { return seen[x] > 0; })) return true;
    for (const std::int64_t x : a) seen[x] += x == std::ssize(a) ? 1 : 0;
    std::fill_n(seen.begin(), a.size(), 0);
  }
  return false;
}

inline bool needs_more_swaps_than_pairs(std::istream& in) {
  Numbers p = list_in(in);
  int misplaced = 0;
  int swaps = 0;
  for (int at = 0; at < std::ssize(p); ++at) misplaced += p[at] != at + 1 ? 1 : 0;
  for (int at = 0; at < std::ssize(p); ++at) {
    for (; p[at] != at + 1; ++swaps) std::swap(p[at], p[p[at] - 1]);
  }
  return swaps != (misplaced + 1) / 2;
}

inline bool has_a_u(std::istream& in) {
  const Numbers sizes = list_in(in, 2);
  const auto rows = list_in<std::string>(in, sizes[0]);
  for (std::size_t c = 0; rows.size() > 1 && c + 2 < rows[0].size(); ++c) {
    if (rows[0].substr(c, 3) == "#.#" && rows[1].substr(c, 3) == "###") return true;
  }
  return false;
}

inline bool beats_the_greedy_knapsack(std::istream& in) {
  const Numbers sizes = list_in(in, 2);
  Table items(sizes[0]);
  Numbers best(sizes[1] + 1);
  for (Numbers& item : items) {
    item = list_in(in, 2);
    for (std::int64_t room = sizes[1]; room >= item[0]; --room) {
      best[room] = std::max(best[room], best[room - item[0]] + item[1]);
    }
  }
  std::stable_sort(items.begin(), items.end(),
                   [](const Numbers& a, const Numbers& b) { return a[1] * b[0] > b[1] * a[0]; });
  std::int64_t room = sizes[1];
  std::int64_t total = 0;
  for (const Numbers& item : items) {
    if (item[0] > room) continue;
    room -= item[0];
    total += item[1];
  }
  return total < best.back();
}

inline bool needs_meetings_by_their_ends(std::istream& in) {
  Table meetings(next_in(in));
  for (Numbers& meeting : meetings) meeting = list_in(in, 2);
  const auto held = [&](int key) {
    std::stable_sort(meetings.begin(), meetings.end(),
                     [&](const Numbers& a, const Numbers& b) { return a[key] < b[key]; });
    std::int64_t free_from = 0;
    return std::count_if(meetings.begin(), meetings.end(), [&](const Numbers& meeting) {
      return meeting[0] >= free_from && (free_from = meeting[1]) > 0;
    });
  };
  const auto by_end = held(1);
  return held(0) != by_end;
}

inline bool sums_an_item_that_changed_twice(std::istream& in) {
  const Numbers sizes = list_in(in, 2);
  const Numbers first = list_in(in, sizes[0]);
  Numbers real = first;
  Numbers tree = first;
  for (int query = 0; query < sizes[1]; ++query) {
    const Numbers row = list_in(in, 3);
    const auto sum = [&](const Numbers& a) {
      return std::accumulate(a.begin() + row[1] - 1, a.begin() + row[2], std::int64_t{0});
    };
    if (row[0] == 2 && sum(real) != sum(tree)) return true;
    if (row[0] == 1) tree[row[1] - 1] += (real[row[1] - 1] = row[2]) - first[row[1] - 1];
  }
  return false;
}

inline std::vector<Puzzle> corpus_puzzles() {
  return {
      {"bipartite", "n=2..12 m=0..20; graph(n,m,simple)", has_only_an_odd_cycle_apart_from_1},
      {"brackets", "t=1..30; t*{ n=1..16; s=[()]{n} }", has_equal_counts_unbalanced},
      {"diameter", "n=1..40; tree(n)", has_no_diameter_through_1},
      {"equal_pairs", "t=1..20; t*{ n=1..20; a[n]=1..n }", meets_an_uncleared_count},
      {"fewest_swaps", "n=1..50; p=perm(n)", needs_more_swaps_than_pairs},
      {"islands", "r=1..15 c=1..15; r*{ row=[.#]{c} }", has_a_u},
      {"knapsack", "n=1..10 c=1..100; n*{ w=1..50 v=1..100 }", beats_the_greedy_knapsack},
      {"max_product", "n=2..2e5; a[n]=1..1e9",
       [](std::istream& in) {
         Numbers a = list_in(in);
         std::sort(a.rbegin(), a.rend());
         return a[0] * a[1] > INT32_MAX;
       }},
      {"max_subarray", "n=1..100; a[n]=-100..100",
       [](std::istream& in) {
         const Numbers a = list_in(in);
         return *std::max_element(a.begin(), a.end()) < 0;
       }},
      {"meetings", "n=1..25; n*{ l=0..999 r=l+1..1000 }", needs_meetings_by_their_ends},
      {"occurrences", "s=[a-c]{1,200}; p=[a-c]{1,4}",
       [](std::istream& in) {
         const auto words = list_in<std::string>(in, 2);
         const std::size_t first = words[0].find(words[1]);
         return first != std::string::npos &&
                words[0].find(words[1], first + 1) < first + words[1].size();
       }},
      {"range_sums", "n=1..30 q=1..30; a[n]=1..1000; q*{ 1 i=1..n x=1..1000 | 2 l=1..n r=l..n }",
       sums_an_item_that_changed_twice},
      {"shortest_path", "n=2..15 m=0..30; graph(n,m,simple) w=1..100",
       has_a_detour_shorter_than_the_edge},
      {"two_sum", "n=2..40 k=2..100; a[n]=1..50", [](std::istream& in) {
         const Numbers numbers = list_in(in, 3);
         return 2 * numbers[2] == numbers[1];
       }}};
}

}  // namespace flipcheck::bench
