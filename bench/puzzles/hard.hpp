// Kinds of bug that plain random cases miss, or find late.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "bench/puzzles/puzzle.hpp"

namespace flipcheck::bench {

inline bool ends_with_a_mirrored_peak_of_nine(std::istream& in) {
  const Numbers a = list_in(in);
  if (a.size() < 9) return false;
  const auto start = a.end() - 9;
  return std::adjacent_find(start, start + 5, std::greater_equal()) == start + 5 &&
         std::equal(start, a.end(), a.rbegin());
}

inline bool is_a_far_rotation_of_the_reverse(std::istream& in) {
  const auto words = list_in<std::string>(in, 2);
  const std::string ring = words[0] + words[0];
  const std::size_t place = std::string(ring.rbegin(), ring.rend()).find(words[1]);
  return words[0].size() == words[1].size() && ring.find(words[1]) == std::string::npos &&
         place != std::string::npos && place >= 3;
}

inline bool is_one_swap_from_rising(std::istream& in) {
  const Numbers a = list_in(in);
  const std::set<std::int64_t> rising(a.begin(), a.end());
  return a.size() >= 10 && rising.size() == a.size() &&
         std::inner_product(a.begin(), a.end(), rising.begin(), 0, std::plus(),
                            std::not_equal_to()) == 2;
}

inline bool drains_after_600_have_waited(std::istream& in) {
  int waiting = 0;
  bool was_crowded = false;
  for (std::string word; in >> word;) {
    if (word == "join") was_crowded = ++waiting > 600 || was_crowded;
    if (word == "serve" && waiting == 0 && was_crowded) return true;
    if (word == "serve" && waiting > 0) --waiting;
  }
  return false;
}

/// Query 1 locks an open door, 2 opens a locked one, and 3 asks for the lowest locked one.
inline bool locks_and_opens_in_turn(std::istream& in) {
  std::set<std::int64_t> locked;
  for (std::int64_t left = next_in(in); left > 0; --left) {
    const std::int64_t kind = next_in(in);
    if (kind == 1 && !locked.insert(next_in(in)).second) return false;
    if (kind == 2 && locked.erase(next_in(in)) == 0) return false;
  }
  return true;
}

/// The wrong program clears at most two opened doors from the top of its heap.
inline bool asks_with_three_stale_doors(std::istream& in) {
  std::multiset<std::int64_t> locked;
  std::multiset<std::int64_t> opened;
  for (std::int64_t left = next_in(in); left > 0; --left) {
    const std::int64_t kind = next_in(in);
    if (kind != 3) (kind == 1 ? locked : opened).insert(next_in(in));
    for (int cleared = 0; kind == 3 && !opened.empty() && *opened.begin() == *locked.begin();) {
      if (++cleared == 3) return true;
      opened.erase(opened.begin());
      locked.erase(locked.begin());
    }
  }
  return false;
}

/// Returns the greatest depth, or -1 if the brackets do not balance.
inline int depth_of(const std::string& brackets) {
  int depth = 0;
  int deepest = 0;
  for (const char c : brackets) {
    deepest = std::max(deepest, depth += c == '(' ? 1 : -1);
    if (depth < 0) return -1;
  }
  return depth == 0 ? deepest : -1;
}

/// Whether one of the tests, which are rows of `width` numbers, passes the check.
inline auto in_some_test(int width, bool (*check)(const Numbers&)) {
  return [=](std::istream& in) {
    for (std::int64_t left = next_in(in); left > 0; --left) {
      if (check(list_in(in, width))) return true;
    }
    return false;
  };
}

inline auto is_just(std::string words) {
  return [words = std::move(words)](std::istream& in) {
    std::string all;
    for (std::string word; in >> word;) all += (all.empty() ? "" : " ") + word;
    return all == words;
  };
}

inline std::vector<Puzzle> hard_puzzles() {
  return {
      {"one_year", "y=1900..2100", is_just("2000")},
      {"one_maze", "h=1..50 w=1..50; h*{ s=[.#SG]{w} }", is_just("2 3 .#. .#G")},
      {"one_pair_of_strings", "s=[a-z]{1,100}; t=[a-z]{1,100}", is_just("ab baaa")},
      {"one_small_array", "n=1..2e5 k=1..n; a[n]=-1e9..1e9", is_just("5 3 1 -1 0 -1 1")},
      {"mixed_bounds", "a=1..1e9 b=1..1e9 c=1..1e9 d=1..1e9", is_just("1000000000 1 999999999 2")},
      {"mirrored_peak", "n=1..2e5; a[n]=-1e9..1e9", ends_with_a_mirrored_peak_of_nine},
      {"rotated_reverse", "s=[a-z]{1,100}; t=[a-z]{1,100}", is_a_far_rotation_of_the_reverse},
      {"one_swap", "n=1..2e5; a[n]=1..1e9", is_one_swap_from_rising},
      {"target_is_the_sum", "n=3..2e5; a[n]=1..1e9; k=1..1e14",
       [](std::istream& in) {
         const Numbers a = list_in(in);
         const std::int64_t k = next_in(in);
         return k > 1'000'000 && k == std::accumulate(a.begin(), a.end(), std::int64_t{0});
       }},
      {"grow_then_drain", "q=1..2e4; q*{ join x=1..1e9 | serve }", drains_after_600_have_waited},
      {"fermat", "a=1..1e18 b=0..1e18",
       [](std::istream& in) {
         const Numbers x = list_in(in, 2);
         return x[0] % 998'244'353 == 0 && x[1] > 0 && x[1] % 998'244'352 == 0;
       },
       "const long long M = 998'244'353LL, N = 200005, INF = 1e18;"},
      {"sum_is_the_modulus", "n=1..2e5; a[n]=1..1e9",
       [](std::istream& in) {
         const Numbers a = list_in(in);
         return a.size() > 3 && std::accumulate(a.begin(), a.end(), std::int64_t{0}) == 998'244'353;
       },
       "if (sum > 998244353) sum -= 998244353; for (int bit = 0; bit < 30; ++bit)"},
      {"one_full_block", "n=1..2e5; a[n]=1..1e9",
       [](std::istream& in) { return next_in(in) == 450; }, "BLOCK = 450; MOD = 10**9 + 7"},
      {"keywords", "s=[a-z]{1,1e5}",
       [](std::istream& in) { return next_in<std::string>(in).ends_with("dreameraser"); },
       R"(for word in "dream", "dreamer", "erase", "eraser": print("YES"))"},
      {"one_tiny_test", "t=1..1000; t*{ n=1..1e9 k=1..100 }",
       in_some_test(2, [](const Numbers& x) { return x[0] == 4 && x[1] == 3; })},
      {"one_small_test", "t=1..1e4; t*{ a=1..1e9 b=1..1e9 c=1..1e9 }",
       in_some_test(3, [](const Numbers& x) { return x[0] == 7 && x[1] == 18 && x[2] == 12; })},
      {"stale_doors", "q=1..2e5; q*{ 1 x=1..1e9 | 2 x=1..1e9 | 3 }", asks_with_three_stale_doors,
       "", locks_and_opens_in_turn},
      {"deep_brackets", "s=[()]{2,1e5}",
       [](std::istream& in) {
         const auto s = next_in<std::string>(in);
         return depth_of(s) >= 4 && s.starts_with("()(") && s.ends_with(")()()");
       },
       "", [](std::istream& in) { return depth_of(next_in<std::string>(in)) >= 0; }}};
}

}  // namespace flipcheck::bench
