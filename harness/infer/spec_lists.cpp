// The rules of lists that a spec can state: sorted, distinct, permutations, trees and graphs.
//
// Shrinking keeps every rule that the samples obey, as a wrong one costs it only a few bytes. In a
// spec, a wrong rule hides bugs. So "sorted" and "distinct" are written only if chance is unlikely.
#include <fmt/format.h>

#include <algorithm>

#include "harness/infer/rules.hpp"
#include "harness/infer/spec_values.hpp"

namespace flipcheck::infer {
namespace {

// Authors of samples like "1 2 3 4 5", so order needs more evidence than the 1 in 120 of that.
constexpr Real kChanceOfSorted = 1e-3, kChanceOfDistinct = 0.01;

}  // namespace

std::vector<std::vector<Real>> SpecValues::runs_of(FieldId id) const {
  std::vector<std::vector<Real>> runs;
  for (const Document& sample : samples_) {
    for (const WordSpan run : sample.runs_of(id)) {
      runs.emplace_back();
      for (const WordId word : run) runs.back().push_back(sample[word].number());
    }
  }
  return runs;
}

SpecValues::Evidence SpecValues::sorted(FieldId id) const {
  Real chance = 1;
  for (const std::vector<Real>& run : runs_of(id)) {
    if (!std::ranges::is_sorted(run)) return Evidence::broken;
    for (std::size_t at = 1, values = 1; at < run.size(); ++at) {
      if (run[at] != run[at - 1]) chance /= static_cast<Real>(++values);
    }
  }
  if (chance == 1) return Evidence::broken;
  return chance < kChanceOfSorted ? Evidence::likely : Evidence::possible;
}

SpecValues::Evidence SpecValues::distinct(FieldId id) const {
  Real chance = 1;
  bool has_pair = false;
  for (std::vector<Real>& run : runs_of(id)) {
    std::ranges::sort(run);
    if (std::ranges::adjacent_find(run) != run.end()) return Evidence::broken;
    has_pair |= run.size() > 1;
    const Real values = run.back() - std::min<Real>(run.front(), 1) + 1;
    for (std::size_t taken = 1; taken < run.size() && model_.field(id).all_integers; ++taken) {
      chance *= 1 - static_cast<Real>(taken) / values;
    }
  }
  if (!has_pair) return Evidence::broken;
  return chance < kChanceOfDistinct ? Evidence::likely : Evidence::possible;
}

std::string SpecValues::labels(FieldId count, Real lowest) const {
  return lowest < 1 ? fmt::format("0..{}-1", names_.at(count)) : names_.at(count);
}

std::optional<std::string> SpecValues::labelling(FieldId id) const {
  const InferredField& field = model_.field(id);
  if (!with_rules_ || field.place != Field::Place::array || !field.size.count) return std::nullopt;
  if (!field.is_value() || !field.all_integers || (field.low != 0 && field.low != 1)) {
    return std::nullopt;
  }
  const FieldId count = *field.size.count;
  // Item 0 of n - 1 parents is that of the second vertex, and so can only be the first vertex.
  bool is_permutation = field.size == Size{count} && distinct(id) != Evidence::broken;
  bool is_parents = field.size == Size{count, 1, -1} && field.varies();
  for (const std::vector<Real>& run : runs_of(id)) {
    for (std::size_t at = 0; at < run.size(); ++at) {
      is_permutation &= run[at] < field.low + static_cast<Real>(run.size());
      is_parents &= run[at] <= field.low + static_cast<Real>(at);
    }
  }
  if (!is_permutation && !is_parents) return std::nullopt;
  return fmt::format("{}({})", is_parents ? "parents" : "perm", labels(count, field.low));
}

/// The number of vertices, if the repeated lines may start with the ends of edges.
std::optional<FieldId> SpecValues::vertices_of(const Part& repeat) const {
  if (!repeat.repeats_one_line() || repeat.body[0].head < 2) return std::nullopt;
  const FieldId u = repeat.body[0].first_field;
  const std::optional<FieldId> edges = repeat.repeats.count;
  // Pairs that follow a graph's edges are queries on it.
  const auto has_edges = [&](FieldId n) { return model_.edges_within(n).value_or(u) < u; };
  if (!edges || std::ranges::any_of(model_.field(u).indexes, has_edges)) return std::nullopt;
  for (const FieldId n : model_.field(u).in_scope) {
    const auto is_vertex = [&](FieldId end) {
      const Field& field = model_.field(end);
      return field.is_value() && field.all_integers && field.low >= 0 &&
             !field.against(n).greater && (model_.is_index(end, n) || n == edges);
    };
    // Statements count vertices before edges.
    if (n <= *edges && n != count_of_tests() && is_vertex(u) && is_vertex(u + 1)) return n;
  }
  return std::nullopt;
}

std::optional<std::string> SpecValues::graph(const Part& repeat) const {
  const std::optional<FieldId> n = with_rules_ ? vertices_of(repeat) : std::nullopt;
  if (!n) return std::nullopt;
  const FieldId u = repeat.body[0].first_field;
  const Order& order = model_.field(u + 1).against(u);
  const std::string vertices = labels(*n, std::min(model_.field(u).low, model_.field(u + 1).low));
  Proposals rules{model_, samples_};
  const bool is_connected = rules.for_each_graph(
      u, *n, [](const Edges& edges, std::int64_t size) { return forest_size(edges) == size - 1; });
  if (is_connected && repeat.repeats == Size{n, 1, -1}) return "tree(" + vertices + ")";

  // Rising pairs of positions in a list are more often ranges, unless they join all of them. Edges
  // that may be loops are no more than pairs of numbers.
  const bool is_ranges = model_.field(*n).counts && !order.less && !is_connected;
  if (is_ranges || order.equal || repeat.repeats.count == n) return std::nullopt;
  const auto never_repeats = [&](bool two_way) {
    return rules.for_each_graph(u, *n, [=](const Edges& edges, std::int64_t /*size*/) {
      return !input::repeated_edge(edges, two_way);
    });
  };
  const bool is_simple = never_repeats(/*two_way=*/true);
  const bool is_directed = is_simple && !never_repeats(/*two_way=*/false);
  const std::string_view no_loops = is_simple ? "" : " u!=v";
  return fmt::format("graph({},{}{}{}{}){}", vertices, *count(repeat.repeats, List::Of::lines, u),
                     is_simple ? ",simple" : "", is_directed ? ",directed" : "",
                     is_connected ? ",connected" : "", order.less ? no_loops : " u<v");
}

}  // namespace flipcheck::infer
