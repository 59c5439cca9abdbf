#include "harness/shrink/deletion.hpp"

#include <algorithm>
#include <tuple>

namespace flipcheck::shrinking {

Dependents::Dependents(const InputModel& model, FieldId count) : edges(model.edges_within(count)) {
  counts_edges = edges && model.field(*edges).size.count == count;
  bool has_ranges = false;
  for (const FieldId id : model.fields()) {
    const Field& field = model.field(id);
    if (field.place == Field::Place::single) {
      const bool limited = std::ranges::count(field.limits, count) > 0;
      if (limited && !model.is_count(id)) singles.push_back(id);
    } else if (model.is_index(id, count)) {
      const bool in_edges = counts_edges && (id == *edges || id == *edges + 1);
      (field.size.count == count && !in_edges ? own : foreign).push_back(id);
      has_ranges |= model.ends_range(id);
    }
  }
  // Pairs that are in order, and point into an array, are likelier the ranges of queries.
  const bool like_queries = has_ranges && model.field(count).counts && !counts_edges;
  is_graph = edges && (model.field(*edges).is_vertex || !like_queries);
}

Dependents::Dependents(const InputModel& model, const Dimension& dimension) {
  if (dimension.count) *this = Dependents(model, dimension.field);
}

std::int64_t Deletion::position(WordId word) const {
  return static_cast<std::int64_t>(document[word].units) -
         model.field(document.field_of(word)).base;
}

void Deletion::point(WordId word, std::int64_t position) const {
  edit.set(word, position + model.field(document.field_of(word)).base);
}

void Deletion::drop_items(std::span<const FieldId> spared) const {
  edit.lower_count(dimension, cut.size());
  for (const input::Member& member : dimension.members) {
    if (std::ranges::count(spared, member.list->field) > 0) continue;
    for (const Cut::Stretch& stretch : cut.stretches()) edit.drop(member, stretch.from, stretch.to);
  }
}

void Deletion::clamp(std::span<const FieldId> fields) const {
  for (const FieldId field : fields) {
    const std::int64_t most = model.field(field).against(dimension.field).equal ? left : left - 1;
    for (const WordId word : words(field)) {
      if (document[word].units > left - 1 + model.field(field).base) {
        edit.set(word, std::max<std::int64_t>(most, model.field(field).base));
      }
    }
  }
}

void Deletion::shift(std::span<const FieldId> fields) const {
  for (const FieldId field : fields) {
    for (const WordId word : words(field)) {
      point(word, std::min(cut.rank(position(word)), left - 1));
    }
  }
}

void Deletion::shift_or_drop(FieldId field) const {
  for (const WordId word : words(field)) {
    if (cut.has(position(word))) edit.drop_item_of(word);
    point(word, cut.rank(position(word)));
  }
}

void Deletion::narrow(FieldId left_field) const {
  const bool may_meet = model.field(left_field + 1).against(left_field).equal;
  for (const WordId l : words(left_field)) {
    const WordId r = l + 1;
    point(l, cut.rank(position(l)));
    point(r, cut.rank(position(r) + 1) - 1);
    const bool met = edit[r].units == edit[l].units && document[r].units != document[l].units;
    if (edit[r].units < edit[l].units || (met && !may_meet)) edit.drop_item_of(l);
  }
}

void Deletion::orient_edge(WordId u) const {
  const FieldId field = document.field_of(u);
  const Word from = edit[u];
  const Word to = edit[u + 1];
  if (model.field(field + 1).against(field).allows(to.number(), from.number())) return;
  edit.set(u, to.units);
  edit.set(u + 1, from.units);
}

void Deletion::drop_collapsed_edges() const {
  if (!dependents.edges) return;
  struct Edge {
    std::pair<std::int64_t, std::int64_t> ends;
    bool moved;
    WordId word;
  };
  std::vector<Edge> edges;
  for (const WordId u : words(*dependents.edges)) {
    if (!edit.keeps(u)) continue;
    orient_edge(u);
    const auto from = static_cast<std::int64_t>(edit[u].units);
    const auto to = static_cast<std::int64_t>(edit[u + 1].units);
    const bool moved = cut.has(position(u)) || cut.has(position(u + 1));
    if (moved && from == to) {
      edit.drop_item_of(u);
    } else {
      edges.push_back({std::minmax(from, to), moved, u});
    }
  }
  std::ranges::sort(edges, {},
                    [](const Edge& edge) { return std::tie(edge.ends, edge.moved, edge.word); });
  for (std::size_t at = 1; at < edges.size(); ++at) {
    if (edges[at].moved && edges[at].ends == edges[at - 1].ends) edit.drop_item_of(edges[at].word);
  }
}

bool is_worth_cutting(const InputModel& model, const Dimension& dimension) {
  return !dimension.members.empty() || model.is_count(dimension.field);
}

Edit without(Edit edit, const InputModel& model, const Dimension& dimension, const Cut& cut,
             const DeletionStrategy& strategy) {
  strategy.apply({edit, model, dimension, Dependents(model, dimension), cut});
  return edit;
}

}  // namespace flipcheck::shrinking
