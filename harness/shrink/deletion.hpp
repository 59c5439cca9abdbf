// Takes positions out of a dimension, and mends the numbers that pointed into it.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "harness/input/model.hpp"
#include "harness/shrink/cut.hpp"

namespace flipcheck::shrinking {

using input::Dimension, input::Document, input::Edit, input::Field, input::FieldId,
    input::InputModel, input::Int, input::List, input::Text, input::Word, input::WordId;

/// The fields that depend on a count.
struct Dependents {
  Dependents(const InputModel& model, FieldId count);
  /// There are none if it has no count.
  Dependents(const InputModel& model, const Dimension& dimension);

  /// Indices in arrays of that very size: permutations and parents.
  std::vector<FieldId> own{};
  /// Indices anywhere else: in queries and edges.
  std::vector<FieldId> foreign{};
  /// Single numbers that never exceed it: a k, or a source vertex.
  std::vector<FieldId> singles{};
  /// The u of "u v".
  std::optional<FieldId> edges{};
  /// Whether the count gives the number of edges too, as it does for a tree.
  bool counts_edges = false;
  /// Whether `edges` are likelier edges than the ranges of queries.
  bool is_graph = false;

  [[nodiscard]] bool any() const { return !own.empty() || !foreign.empty() || !singles.empty(); }
};

/// One cut of one dimension, and the steps that strategies are made of.
struct Deletion {
  Edit& edit;
  const InputModel& model;
  const Dimension& dimension;
  const Dependents& dependents;
  const Cut& cut;
  const Document& document = edit.document();
  std::int64_t left = dimension.size - cut.size();

  [[nodiscard]] std::span<const WordId> words(FieldId field) const {
    return document.words_of(field, dimension);
  }
  /// Where an index pointed before the edit, counting from 0.
  [[nodiscard]] std::int64_t position(WordId word) const;
  void point(WordId word, std::int64_t position) const;

  /// Lowers the count, and drops the items of every list but those of `spared`.
  void drop_items(std::span<const FieldId> spared = {}) const;
  /// Lowers numbers that would now be past the end.
  void clamp(std::span<const FieldId> fields) const;
  /// Renumbers indices. One that pointed at what is gone now points at its neighbour.
  void shift(std::span<const FieldId> fields) const;
  /// Renumbers indices. One that pointed at what is gone takes its line with it.
  void shift_or_drop(FieldId field) const;
  /// Renumbers "l r" to cover what is left of the range, and drops the line if that is nothing.
  void narrow(FieldId left_field) const;
  /// Swaps the ends of an edge, if they must be in the other order.
  void orient_edge(WordId u) const;
  /// Drops the edges that renumbering has made into loops or copies.
  void drop_collapsed_edges() const;
};

/// Each keeps some kind of input valid when a count falls.
struct DeletionStrategy {
  /// Whether it can make a valid input, and whether it is among the first to try.
  enum class Fit { no, possible, likely };

  std::string_view name;
  Fit (*fit)(const Dependents&);
  void (*apply)(const Deletion&);
};

std::span<const DeletionStrategy> strategies();
/// The one that drops items and mends nothing.
const DeletionStrategy& plain_strategy();
/// The one that takes indices modulo the new size.
const DeletionStrategy& folding_strategy();
std::vector<const DeletionStrategy*> likely_strategies(const InputModel& model,
                                                       const Dimension& dimension);

/// Keeps the input's shape, for a growth table: a range that was half of an array still is.
void delete_in_proportion(const Deletion& deletion);

/// Whether cutting a dimension can do more than lower one number.
bool is_worth_cutting(const InputModel& model, const Dimension& dimension);

/// The edit without the positions of `cut`.
Edit without(Edit edit, const InputModel& model, const Dimension& dimension, const Cut& cut,
             const DeletionStrategy& strategy);

}  // namespace flipcheck::shrinking
