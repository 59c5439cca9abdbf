// Trees and graphs of the shapes that find faults.
#include <numeric>
#include <unordered_set>

#include "harness/spec/graph.hpp"

namespace flipcheck::spec {
namespace {

int parent_in(Choices& choices, TreeShape shape, int vertex, int vertices) {
  const int spine = (vertices + 1) / 2;
  switch (shape) {
    case TreeShape::path: return vertex - 1;
    case TreeShape::star: return 0;
    case TreeShape::caterpillar: return vertex < spine ? vertex - 1 : vertex - spine;
    case TreeShape::binary: return (vertex - 1) / 2;
    case TreeShape::deep: return vertex - 1 - choices.below(std::min(vertex, 3));
    case TreeShape::broom: return std::min(vertex, spine) - 1;
    default: return choices.below(vertex);
  }
}

class EdgeSampler {
 public:
  EdgeSampler(Choices& choices, const Graph& graph, int vertices, int count)
      : choices_(choices), graph_(graph), vertices_(vertices), count_(count) {
    if (graph.simple) seen_.reserve(count);
  }

  std::vector<Edge> draw(TreeShape shape) {
    if (graph_.connected || shape != TreeShape::random) {
      const int spanned = std::min(vertices_, count_ + 1);
      for (int child = 1; const int parent : draw_parents(choices_, shape, spanned)) {
        add({parent, child++});
      }
    }
    const std::int64_t pairs = std::int64_t{vertices_} * (vertices_ - 1) / 2;
    if (graph_.simple && count_ > pairs / 2) add_from_all_pairs();
    if (!full()) add_from_layout(static_cast<Layout>(choices_.below(kLayouts)));
    while (!full()) add_from_layout(Layout::anywhere);
    return std::move(edges_);
  }

 private:
  enum class Layout { anywhere, also_anywhere, islands, bipartite, near, cluster };
  static constexpr int kLayouts = 6;

  [[nodiscard]] bool full() const { return std::ssize(edges_) == count_; }

  bool add(Edge edge) {
    if (graph_.loopless && edge.from == edge.to) return false;
    if (graph_.acyclic && edge.from > edge.to) std::swap(edge.from, edge.to);
    if (graph_.simple && !seen_.insert(key_of(graph_, edge)).second) return false;
    edges_.push_back(edge);
    return true;
  }

  /// Drawing until a new pair comes would be slow in a dense graph.
  void add_from_all_pairs() {
    std::vector<Edge> pairs;
    for (int from = 0; from < vertices_; ++from) {
      for (int to = graph_.two_way() ? 0 : from; to < vertices_; ++to) pairs.push_back({from, to});
    }
    choices_.shuffle(pairs);
    for (auto pair = pairs.begin(); !full(); ++pair) add(*pair);
  }

  /// Stops when the layout seems to have no more edges.
  void add_from_layout(Layout layout) {
    int cluster = std::min(2, vertices_);
    while (cluster < vertices_ && std::int64_t{cluster} * cluster < 3 * std::int64_t{count_}) {
      ++cluster;
    }
    const int span = layout == Layout::cluster ? cluster : vertices_;
    for (int misses = 0; !full() && misses < 30;) {
      const int from = choices_.below(span);
      const int to =
          layout == Layout::near ? (from + choices_.below(4)) % span : choices_.below(span);
      const bool across = (from + to) % 2 == 1;
      const bool fits = layout == Layout::islands ? !across : across || layout != Layout::bipartite;
      misses = fits && add({from, to}) ? 0 : misses + 1;
    }
  }

  Choices& choices_;
  const Graph& graph_;
  int vertices_;
  int count_;
  std::vector<Edge> edges_;
  std::unordered_set<std::uint64_t> seen_;
};

void relabel(Choices& choices, std::vector<Edge>& edges, int vertices) {
  // A table of labels must not cost far more than the edges do.
  if (vertices / 16 > std::ssize(edges)) return;
  std::vector<int> labels(vertices);
  std::iota(labels.begin(), labels.end(), 0);
  choices.shuffle(labels);
  for (Edge& edge : edges) edge = {labels[edge.from], labels[edge.to]};
}

}  // namespace

std::vector<int> draw_parents(Choices& choices, TreeShape shape, int vertices) {
  std::vector<int> parents;
  for (int vertex = 1; vertex < vertices; ++vertex) {
    parents.push_back(parent_in(choices, shape, vertex, vertices));
  }
  return parents;
}

std::vector<Edge> draw_edges(Choices& choices, const Graph& graph, TreeShape shape, bool shuffled,
                             int vertices, int count) {
  std::vector<Edge> edges = EdgeSampler(choices, graph, vertices, count).draw(shape);
  if (shuffled) {
    relabel(choices, edges, vertices);
    choices.shuffle(edges);
  }
  for (Edge& edge : edges) {
    const bool turned =
        graph.ascending ? edge.from > edge.to : shuffled && !graph.directed && choices.one_in(2);
    if (turned) std::swap(edge.from, edge.to);
  }
  return edges;
}

}  // namespace flipcheck::spec
