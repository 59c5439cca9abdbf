#include "harness/shrink/removal.hpp"

#include <algorithm>
#include <tuple>

namespace flipcheck::on_text {

Dependents::Dependents(const Profile& profile, const Axis& axis) {
  if (axis.count == kNone) return;
  edges = profile.edges_within(axis.field);
  counts_edges = edges != kNone && profile.field(edges).size.count == axis.field;
  for (Id id = 0; id < profile.fields(); ++id) {
    const Field& field = profile.field(id);
    if (field.place == Field::Place::single) {
      const bool limited = std::ranges::count(profile.seen(id).limits, axis.field) > 0;
      if (limited && !profile.is_count(id)) singles.push_back(id);
    } else if (profile.is_index(id, axis.field)) {
      const bool in_edges = counts_edges && (id == edges || id == edges + 1);
      (field.size.count == axis.field && !in_edges ? own : foreign).push_back(id);
      has_ranges |= profile.ends_range(id);
    }
  }
  is_graph = edges != kNone && (counts_edges || !has_ranges || axis.lists.empty());
}

std::int64_t Removal::position(Id word) const {
  return document[word].units - profile.seen(document.field_of(word)).base;
}

void Removal::point(Id word, std::int64_t position) const {
  edit.set(word, position + profile.seen(document.field_of(word)).base);
}

void Removal::drop_items(std::span<const Id> spared) const {
  if (axis.count != kNone) edit.set(axis.count, left);
  for (const Id id : axis.lists) {
    const List& list = document.lists()[id];
    if (std::ranges::count(spared, list.field) > 0) continue;
    // Of n - 1 parents or gaps, the first position has none, and so the new first must lose its.
    const int lag = list.size.count != kNone && list.size.plus < 0 ? 1 : 0;
    for (const auto& [from, to, before] : cut.stretches()) {
      const int skip = from == 0 ? 0 : lag;
      edit.drop(list, (from - skip) * list.size.times, (to - skip) * list.size.times);
    }
  }
}

void Removal::clamp(std::span<const Id> fields) const {
  for (const Id field : fields) {
    const std::int64_t most = profile.seen(field).against[axis.field].equal ? left : left - 1;
    for (const Id word : words(field)) {
      if (document[word].units > left - 1 + profile.seen(field).base) {
        edit.set(word, std::max<std::int64_t>(most, profile.seen(field).base));
      }
    }
  }
}

void Removal::shift(std::span<const Id> fields) const {
  for (const Id field : fields) {
    for (const Id word : words(field)) point(word, std::min(cut.rank(position(word)), left - 1));
  }
}

void Removal::shift_or_drop(Id field) const {
  for (const Id word : words(field)) {
    if (cut.has(position(word))) edit.drop_item_of(word);
    point(word, cut.rank(position(word)));
  }
}

void Removal::narrow(Id left_field) const {
  const bool may_meet = profile.seen(left_field + 1).against[left_field].equal;
  for (const Id l : words(left_field)) {
    const Id r = l + 1;
    point(l, cut.rank(position(l)));
    point(r, cut.rank(position(r) + 1) - 1);
    const bool met = edit.units(r) == edit.units(l) && document[r].units != document[l].units;
    if (edit.units(r) < edit.units(l) || (met && !may_meet)) edit.drop_item_of(l);
  }
}

void Removal::drop_collapsed_edges() const {
  if (dependents.edges == kNone) return;
  const Order& order = profile.seen(dependents.edges + 1).against[dependents.edges];
  struct Edge {
    std::pair<std::int64_t, std::int64_t> ends;
    bool moved;
    Id word;
  };
  std::vector<Edge> edges;
  for (const Id u : words(dependents.edges)) {
    if (!edit.keeps(u)) continue;
    const std::int64_t from = edit.units(u);
    const std::int64_t to = edit.units(u + 1);
    if (!order.allows(to, from) && to != from) {
      edit.set(u, to);
      edit.set(u + 1, from);
    }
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

std::string without(const Document& document, const Profile& profile, const Axis& axis,
                    const Cut& cut, const Way& way) {
  Edit edit(document);
  way.mend({edit, profile, axis, Dependents(profile, axis), cut});
  return edit.text();
}

}  // namespace flipcheck::on_text
