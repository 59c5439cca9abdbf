// Taking positions out of an axis, and the ways to mend the numbers that pointed into it.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "harness/input/cut.hpp"
#include "harness/input/edit.hpp"
#include "harness/input/profile.hpp"

namespace flipcheck::on_text {

/// The fields that depend on a count.
struct Dependents {
  Dependents(const Profile& profile, const Axis& axis);

  /// Indices in arrays of that very size: permutations and parents.
  std::vector<Id> own{};
  /// Indices anywhere else: in queries and edges.
  std::vector<Id> foreign{};
  /// Single numbers that never exceed it: a k, or a source vertex.
  std::vector<Id> singles{};
  /// The u of "u v".
  Id edges = kNone;
  bool has_ranges = false;
  /// Whether the count gives the number of edges too, as it does for a tree.
  bool counts_edges = false;
  /// Pairs in order, that point into an array, are more likely queries.
  bool is_graph = false;

  [[nodiscard]] bool any() const { return !own.empty() || !foreign.empty() || !singles.empty(); }
};

/// The steps that the ways are made of.
struct Removal {
  Edit& edit;
  const Profile& profile;
  const Axis& axis;
  const Dependents& dependents;
  const Cut& cut;
  const Document& document = edit.document();
  std::int64_t left = axis.size - cut.size();

  [[nodiscard]] std::span<const Id> words(Id field) const { return document.words_of(field, axis); }
  [[nodiscard]] std::int64_t position(Id word) const;
  void point(Id word, std::int64_t position) const;

  /// Lowers the count, and drops the items of every list but those of `spared`.
  void drop_items(std::span<const Id> spared = {}) const;
  /// Lowers numbers that would now be past the end.
  void clamp(std::span<const Id> fields) const;
  /// Renumbers indices. One that pointed at what is gone now points at its neighbour.
  void shift(std::span<const Id> fields) const;
  /// Renumbers indices. One that pointed at what is gone takes its line with it.
  void shift_or_drop(Id field) const;
  /// Renumbers "l r" to cover what is left of the range, and drops the line if that is nothing.
  void narrow(Id left_field) const;
  /// Drops the edges that renumbering has made into loops or copies.
  void drop_collapsed_edges() const;
};

struct Way {
  std::string_view name;
  /// Whether it can make a valid input, and whether it is among the first to try.
  enum class Fit { no, possible, likely };
  Fit (*fit)(const Dependents&);
  void (*mend)(const Removal&);
};

std::span<const Way> ways();

/// The document without the positions of `cut`.
std::string without(const Document& document, const Profile& profile, const Axis& axis,
                    const Cut& cut, const Way& way);

}  // namespace flipcheck::on_text
