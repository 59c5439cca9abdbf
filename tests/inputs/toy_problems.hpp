// Problems small enough to hold in a test: a generator of constant size, a strict reader, and the
// condition on which some wrong solution would fail.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace flipcheck::toys {

using Numbers = std::vector<long long>;

struct Invalid {};

inline void require(bool holds) {
  if (!holds) throw Invalid();
}

/// As strict as a testlib validator about where lines end.
class Input {
 public:
  explicit Input(const std::string& text) : text_(text) {}

  std::string line() {
    std::string line;
    require(!std::getline(text_, line).eof());
    return line;
  }

  Numbers numbers() {
    const std::string text = line();
    Numbers numbers;
    std::istringstream words(text);
    for (long long number = 0; words >> number;) numbers.push_back(number);
    require(fmt::to_string(fmt::join(numbers, " ")) == text);
    return numbers;
  }

  Numbers numbers(long long size, long long low, long long high) {
    Numbers all = numbers();
    require(std::ssize(all) == size);
    for (const long long number : all) require(low <= number && number <= high);
    return all;
  }

  long long count(long long low = 1) { return numbers(1, low, 1'000'000)[0]; }

  std::string letters(const std::string& alphabet, long long size = -1) {
    std::string text = line();
    require(!text.empty() && text.find_first_not_of(alphabet) == std::string::npos);
    require(size < 0 || std::ssize(text) == size);
    return text;
  }

  bool ended() { return text_.peek() == EOF; }

 private:
  std::istringstream text_;
};

class Output {
 public:
  explicit Output(unsigned seed) : random_(seed) {}

  long long any(long long low, long long high) {
    return low + static_cast<long long>(random_() % (high - low + 1));
  }

  Numbers many(int size, long long low, long long high) {
    Numbers numbers(size);
    for (long long& number : numbers) number = any(low, high);
    return numbers;
  }

  Numbers permutation(int size, int first) {
    Numbers numbers(size);
    std::iota(numbers.begin(), numbers.end(), first);
    for (int at = 1; at < size; ++at) std::swap(numbers[at], numbers[any(0, at)]);
    return numbers;
  }

  void line(const Numbers& numbers) { text += fmt::format("{}\n", fmt::join(numbers, " ")); }

  void letters(const std::string& alphabet, int size) {
    while (size-- > 0) text += alphabet[any(0, std::ssize(alphabet) - 1)];
    text += '\n';
  }

  std::string text;

 private:
  std::mt19937_64 random_;
};

struct Toy {
  std::string name;
  /// No input that fails is shorter.
  std::string smallest;
  std::function<void(Output&, int n)> generate;
  /// Throws Invalid.
  std::function<bool(Input&)> fails;
  std::string spec{};
};

inline void PrintTo(const Toy& toy, std::ostream* stream) { *stream << toy.name; }

inline Numbers sorted(Numbers numbers) {
  std::ranges::sort(numbers);
  return numbers;
}

inline bool distinct(const Numbers& numbers) {
  return std::set(numbers.begin(), numbers.end()).size() == numbers.size();
}

/// A simple graph, on vertices from `first`.
struct Graph {
  Graph(Input& in, long long n, long long m, int first, bool weighted = false) {
    std::map<long long, long long> parent;
    const auto top = [&](long long vertex) {
      long long root = vertex;
      while (parent.contains(root)) root = parent[root];
      // Without these shortcuts, reading a large tree takes quadratic time.
      while (vertex != root) vertex = std::exchange(parent[vertex], root);
      return root;
    };
    while (m-- > 0) {
      const Numbers edge = in.numbers(weighted ? 3 : 2, first, 1'000'000);
      require(edge[0] != edge[1] && std::max(edge[0], edge[1]) < n + first);
      require(next[edge[0]].insert(edge[1]).second && next[edge[1]].insert(edge[0]).second);
      if (top(edge[0]) != top(edge[1])) parent.emplace(top(edge[0]), top(edge[1]));
    }
    connected = std::ssize(parent) == n - 1;
  }

  [[nodiscard]] bool has_degree(std::size_t least) const {
    return std::ranges::any_of(next, [&](const auto& each) { return each.second.size() >= least; });
  }

  std::map<long long, std::set<long long>> next;
  bool connected = false;
};

inline std::vector<Toy> list_toys() {
  return {
      {"overflow", "3\n999999999 999999999 147483650\n",
       [](Output& out, int n) { out.line({n}), out.line(out.many(n, 1, 1e9)); },
       [](Input& in) {
         const Numbers a = in.numbers(in.count(), 1, 1e9);
         return std::accumulate(a.begin(), a.end(), 0LL) > INT32_MAX;
       }},
      {"parallel_arrays", "2\n1 2\n2 1\n",
       [](Output& out, int n) {
         out.line({n}), out.line(out.many(n, 1, 1e6)), out.line(out.many(n, 1, 1e6));
       },
       [](Input& in) {
         const long long n = in.count();
         const Numbers a = in.numbers(n, 1, 1e6), b = in.numbers(n, 1, 1e6);
         return std::ranges::max_element(a) - a.begin() > std::ranges::max_element(b) - b.begin();
       }},
      {"sorted_distinct_with_k", "3 2\n1 2 4\n",
       [](Output& out, int n) {
         Numbers a = out.many(n, 1, 900);
         std::partial_sum(a.begin(), a.end(), a.begin());
         out.line({n, out.any(1, n)}), out.line(a);
       },
       [](Input& in) {
         const Numbers head = in.numbers(2, 1, 1e6), a = in.numbers(head[0], 1, 1e9);
         require(head[1] <= head[0] && a == sorted(a) && distinct(a));
         return head[1] > 1 && a.size() > 2 && a[1] - a[0] != a[2] - a[1];
       }},
      {"even_numbers", "2\n4 2\n",
       [](Output& out, int n) {
         Numbers a = out.many(n, 1, 5000);
         for (long long& number : a) number *= 2;
         out.line({n}), out.line(a);
       },
       [](Input& in) {
         const Numbers a = in.numbers(in.count(), 2, 1e4);
         for (const long long number : a) require(number % 2 == 0);
         return a != sorted(a);
       }},
      {"permutation", "3\n3 2 1\n",
       [](Output& out, int n) { out.line({n}), out.line(out.permutation(n, 1)); },
       [](Input& in) {
         const long long n = in.count();
         const Numbers p = in.numbers(n, 1, n);
         require(distinct(p));
         for (int at = 2; at < n; ++at) {
           if (p[at - 2] > p[at - 1] && p[at - 1] > p[at]) return true;
         }
         return false;
       }},
  };
}

inline std::vector<Toy> line_toys() {
  return {
      {"many_cases", "2\n2\n1 1\n1\n1\n",
       [](Output& out, int n) {
         out.line({n / 4});
         for (int left = n / 4; left > 0; --left) {
           const int size = out.any(1, 8);
           out.line({size}), out.line(out.many(size, 1, 1000));
         }
       },
       [](Input& in) {
         Numbers sizes(in.count());
         for (long long& size : sizes) size = std::ssize(in.numbers(in.count(), 1, 1000));
         return sizes != sorted(sizes);
       }},
      {"counts_in_lines", "2\n1 1\n2 1 1\n",
       [](Output& out, int n) {
         out.line({n});
         while (n-- > 0) {
           Numbers items = out.many(out.any(1, 9), 1, 1e6);
           items.insert(items.begin(), std::ssize(items));
           out.line(items);
         }
       },
       [](Input& in) {
         std::set<long long> sizes;
         for (long long n = in.count(); n > 0; --n) {
           const Numbers items = in.numbers();
           require(items.size() > 1 && items[0] == std::ssize(items) - 1);
           sizes.insert(items[0]);
         }
         return sizes.size() > 1;
       }},
      {"cases_until_zero", "2\n2 1\n0\n",
       [](Output& out, int n) {
         for (int left = out.any(1, n / 4); left > 0; --left) {
           const int size = out.any(1, 20);
           out.line({size}), out.line(out.many(size, 1, 1000));
         }
         out.line({0});
       },
       [](Input& in) {
         bool fails = false;
         while (const long long n = in.count(0)) {
           const Numbers a = in.numbers(n, 1, 1000);
           fails |= a != sorted(a);
         }
         return fails;
       }},
      {"reals", "2\n1.01\n1.00\n",
       [](Output& out, int n) {
         out.line({n});
         while (n-- > 0) out.text += fmt::format("{}.{:02}\n", out.any(1, 999), out.any(0, 99));
       },
       [](Input& in) {
         std::vector<double> reals(in.count());
         for (double& real : reals) {
           const std::string text = in.letters("0123456789.");
           real = std::atof(text.c_str());
           require(real >= 1 && text == fmt::format("{:.2f}", real));
         }
         return !std::ranges::is_sorted(reals);
       }},
  };
}

inline std::vector<Toy> range_toys() {
  return {
      {"closed_ranges", "1 2\n1\n1 1 2\n2 1 1\n",
       [](Output& out, int n) {
         out.line({n, n}), out.line(out.many(n, 1, 1e9));
         for (int left = n; left > 0; --left) {
           const Numbers ends = sorted(out.many(2, 1, n));
           out.line(out.any(0, 1) == 0 ? Numbers{1, out.any(1, n), out.any(1, 1e9)}
                                       : Numbers{2, ends[0], ends[1]});
         }
       },
       [](Input& in) {
         const Numbers head = in.numbers(2, 1, 1e6), a = in.numbers(head[0], 1, 1e9);
         std::set<long long> changed;
         bool fails = false;
         for (long long left = head[1]; left > 0; --left) {
           const Numbers query = in.numbers(3, 1, 1e9);
           require(
               query[1] <= head[0] &&
               (query[0] == 1 || (query[0] == 2 && query[1] <= query[2] && query[2] <= head[0])));
           if (query[0] == 1 && query[2] != a[query[1] - 1]) changed.insert(query[1]);
           fails |= query[0] == 2 && changed.lower_bound(query[1]) != changed.upper_bound(query[2]);
         }
         return fails;
       }},
      {"half_open_ranges", "3 1\n2 2 1\n1 3\n",
       [](Output& out, int n) {
         out.line({n, n}), out.line(out.many(n, 0, 1e9));
         for (int left = n; left > 0; --left) {
           const Numbers ends = sorted(out.many(2, 0, n - 1));
           out.line({ends[0], ends[1] + 1});
         }
       },
       [](Input& in) {
         const Numbers head = in.numbers(2, 1, 1e6), a = in.numbers(head[0], 0, 1e9);
         bool fails = false;
         for (long long left = head[1]; left > 0; --left) {
           const Numbers range = in.numbers(2, 0, head[0]);
           require(range[0] < range[1]);
           fails |= range[0] > 0 && a[range[0]] > a[range[1] - 1];
         }
         return fails;
       }},
  };
}

inline std::vector<Toy> stack_toys() {
  return {
      {"stack", "3\npush 1\npush 2\npop\n",
       [](Output& out, int n) {
         out.line({n});
         for (int held = 0; n > 0; --n) {
           const bool pops = held > 0 && out.any(0, 1) == 0;
           out.text += pops ? "pop\n" : fmt::format("push {}\n", out.any(1, 1e6));
           held += pops ? -1 : 1;
         }
       },
       [](Input& in) {
         std::vector<std::string> stack;
         bool fails = false;
         for (long long left = in.count(); left > 0; --left) {
           stack.push_back(in.line());
           if (stack.back().starts_with("push ") && stack.back().size() > 5) continue;
           require(stack.back() == "pop" && stack.size() > 1);
           fails |= stack.front() != stack[stack.size() - 2];
           stack.resize(stack.size() - 2);
         }
         return fails;
       }},
  };
}

inline std::vector<Toy> graph_toys() {
  const auto tree = [](Output& out, int n, int first) {
    const Numbers label = out.permutation(n, first);
    std::set<Numbers> edges;
    for (int vertex = 1; vertex < n; ++vertex) {
      edges.insert(sorted({label[out.any(0, vertex - 1)], label[vertex]}));
    }
    return edges;
  };
  return {
      {"tree", "5\n1 2\n1 3\n1 4\n1 5\n",
       [=](Output& out, int n) {
         out.line({n});
         for (const Numbers& edge : tree(out, n, 1)) {
           out.line(out.any(0, 1) == 0 ? edge : Numbers{edge[1], edge[0]});
         }
       },
       [](Input& in) {
         const long long n = in.count(2);
         const Graph graph(in, n, n - 1, 1);
         require(graph.connected);
         return graph.has_degree(4);
       }},
      {"parent_array", "4\n0 1 1\n",
       [](Output& out, int n) {
         Numbers parents;
         for (int vertex = 1; vertex < n; ++vertex) parents.push_back(out.any(0, vertex - 1));
         out.line({n}), out.line(parents);
       },
       [](Input& in) {
         Numbers parents = in.numbers(in.count(2) - 1, 0, 1e6);
         for (int at = 0; at < std::ssize(parents); ++at) require(parents[at] <= at);
         std::erase(parents, 0);
         return !distinct(parents);
       }},
      {"connected_graph", "3 3\n0 1 1\n0 2 1\n1 2 1\n",
       [=](Output& out, int n) {
         std::set<Numbers> edges = tree(out, n, 0);
         edges.merge(tree(out, n, 0));
         out.line({n, std::ssize(edges)});
         for (const Numbers& edge : edges) out.line({edge[0], edge[1], out.any(1, 1e6)});
       },
       [](Input& in) {
         const Numbers head = in.numbers(2, 1, 1e6);
         require(Graph(in, head[0], head[1], 0, true).connected);
         return head[1] >= head[0];
       }},
      {"as_many_edges_as_vertices", "4 3\n1 2\n1 3\n1 4\n",
       [](Output& out, int n) {
         std::set<Numbers> edges;
         while (std::ssize(edges) < n) {
           if (const Numbers edge = sorted(out.many(2, 1, n)); distinct(edge)) edges.insert(edge);
         }
         out.line({n, n});
         for (const Numbers& edge : edges) out.line(edge);
       },
       [](Input& in) {
         const Numbers head = in.numbers(2, 0, 1e6);
         return Graph(in, head[0], head[1], 1).has_degree(3);
       }},
  };
}

inline std::vector<Toy> string_toys() {
  return {
      {"string_with_length", "3\n101\n",
       [](Output& out, int n) { out.line({n}), out.letters("01", n); },
       [](Input& in) { return in.letters("01", in.count()).find("101") != std::string::npos; }},
      {"strings_of_one_length", "ab\nba\n",
       [](Output& out, int n) { out.letters("abc", n), out.letters("abc", n); },
       [](Input& in) {
         const std::string first = in.letters("abc"), second = in.letters("abc", std::ssize(first));
         return first.find("ab") != std::string::npos && second.find("ba") != std::string::npos;
       }},
      {"recurring_names", "2\na b\nb a\n",
       [](Output& out, int n) {
         const std::vector<std::string> names{"tortoise", "heron", "badger", "pike", "wren",
                                              "otter",    "newt",  "marten", "vole"};
         out.line({n});
         while (n-- > 0) {
           const Numbers order = out.permutation(std::ssize(names), 0);
           out.text += fmt::format("{} {}\n", names[order[0]], names[order[1]]);
         }
       },
       [](Input& in) {
         std::set<std::string> pairs;
         bool mutual = false;
         for (long long left = in.count(); left > 0; --left) {
           const std::string pair = in.letters("abcdefghijklmnopqrstuvwxyz ");
           const std::size_t gap = pair.find(' ');
           require(gap > 0 && gap < pair.size() - 1 && gap == pair.rfind(' '));
           const std::string reversed = pair.substr(gap + 1) + ' ' + pair.substr(0, gap);
           require(reversed != pair);
           mutual |= pairs.contains(reversed);
           pairs.insert(pair);
         }
         return mutual;
       }},
      {"balanced_brackets", "((()))\n",
       [](Output& out, int n) {
         while (std::ssize(out.text) < 2 * n) {
           out.text.insert(out.any(0, std::ssize(out.text)), "()");
         }
         out.text += '\n';
       },
       [](Input& in) {
         int depth = 0, deepest = 0;
         for (const char bracket : in.letters("()")) {
           deepest = std::max(deepest, depth += bracket == '(' ? 1 : -1);
           require(depth >= 0);
         }
         require(depth == 0);
         return deepest >= 3;
       }},
  };
}

inline std::vector<Toy> board_toys() {
  return {
      {"maze", "2 2\nS#\n.#\n",
       [](Output& out, int n) {
         out.line({n / 4, n / 4});
         for (int row = 0; row < n / 4; ++row) out.letters(".#", n / 4);
         out.text[out.text.size() - 2 - out.any(0, n / 4 - 1)] = 'S';
       },
       [](Input& in) {
         const Numbers head = in.numbers(2, 1, 1000);
         std::string cells;
         for (long long row = 0; row < head[0]; ++row) cells += in.letters(".#S", head[1]);
         require(std::ranges::count(cells, 'S') == 1);
         for (std::size_t at = head[1]; at < cells.size(); ++at) {
           if (head[1] > 1 && cells[at] == '#' && cells[at - head[1]] == '#') return true;
         }
         return false;
       }},
  };
}

inline std::vector<Toy> matrix_toys() {
  return {
      {"symmetric_matrix", "3\n0 2 1\n2 0 1\n1 1 0\n",
       [](Output& out, int n) {
         std::vector<Numbers> rows(n / 4, Numbers(n / 4));
         for (int r = 0; r < n / 4; ++r) {
           for (int c = 0; c < r; ++c) rows[r][c] = rows[c][r] = out.any(1, 1000);
         }
         out.line({n / 4});
         for (const Numbers& row : rows) out.line(row);
       },
       [](Input& in) {
         std::vector<Numbers> rows(in.count());
         for (Numbers& row : rows) row = in.numbers(std::ssize(rows), 0, 1000);
         for (std::size_t r = 0; r < rows.size(); ++r) {
           for (std::size_t c = 0; c <= r; ++c) {
             require(rows[r][c] == rows[c][r] && (rows[r][c] == 0) == (r == c));
           }
         }
         return rows.size() > 2 && rows[0][1] > rows[0][2];
       }},
  };
}

inline std::vector<Toy> all_toys() {
  std::vector<Toy> all;
  for (const auto& some : {list_toys(), line_toys(), range_toys(), stack_toys(), graph_toys(),
                           string_toys(), board_toys(), matrix_toys()}) {
    all.insert(all.end(), some.begin(), some.end());
  }
  return all;
}

/// Those whose statement a spec can say.
inline std::vector<Toy> toys_with_specs() {
  const std::map<std::string, std::string> specs{
      {"overflow", "n=1..1e6; a[n]=1..1e9"},
      {"parallel_arrays", "n=1..1e6; a[n]=1..1e6; b[n]=1..1e6"},
      {"sorted_distinct_with_k", "n=1..1e6 k=1..n; a[n]=1..1e9 sorted distinct"},
      {"permutation", "n=1..1e6; p=perm(n)"},
      {"many_cases", "t=1..100; t*{ n=1..100; a[n]=1..1000 }"},
      {"counts_in_lines", "n=1..100; n*{ k=1..100 a[k]=1..1e6 }"},
      {"reals", "n=1..1e6; n*{ x=1.00..1000 }"},
      {"closed_ranges",
       "n=1..1e6 q=1..1e6; a[n]=1..1e9; q*{ 1 i=1..n x=1..1e9 | 2 l=1..n r=l..n }"},
      {"half_open_ranges", "n=1..1e6 q=1..1e6; a[n]=0..1e9; q*{ l=0..n r=0..n l<r }"},
      {"tree", "n=2..1e6; tree(n)"},
      {"parent_array", "n=2..1e6; p=parents(0..n-1)"},
      {"connected_graph", "n=1..1e6 m=1..1e6; graph(0..n-1,m,simple,connected) w=1..1e6"},
      {"as_many_edges_as_vertices", "n=1..1e6 m=0..1e6; graph(n,m,simple)"},
      {"string_with_length", "n=1..1e6; s=[01]{n}"},
      {"strings_of_one_length", "s=[abc]{1,1e6}; t=[abc]{len(s)}"}};
  std::vector<Toy> toys = all_toys();
  std::erase_if(toys, [&](const Toy& toy) { return !specs.contains(toy.name); });
  for (Toy& toy : toys) toy.spec = specs.at(toy.name);
  return toys;
}

}  // namespace flipcheck::toys
