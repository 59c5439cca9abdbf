// What the rest of a spec leaves of a field's range, so that a generator seldom has to turn back.
#pragma once

#include <optional>
#include <vector>

#include "harness/spec/generate/constraints.hpp"

namespace flipcheck::spec {

/// What later sizes are taken to be, where they compete with this one for a sum or a product.
enum class SizeSharing { smallest, alike, largest };

struct Estimate {
  SizeSharing sharing = SizeSharing::smallest;
  /// The largest that a size will be made.
  Int size = kInfinity;
  /// Whether the field's block must fit in the room that is left.
  bool within_budget = false;
};

class Lookahead {
 public:
  explicit Lookahead(const Spec& spec);

  /// A constraint that no value of `values` can meet, or null. It leaves `values` in the slot, and
  /// estimates in later ones.
  const Constraint* violated_constraint(int slot, const Range& values, Slots& slots,
                                        const Estimate& estimate = {}) const;

  /// Without the ends that meet an obstacle. Empty if all do.
  Range narrowed(int slot, Range range, Slots& slots, const Estimate& estimate = {}) const;

  /// Whether any value in the field's own range will do.
  [[nodiscard]] bool is_free(int slot) const { return views_[slot].constraints.empty(); }
  /// Whether a later size shares its block's room, or a constraint.
  [[nodiscard]] bool shares_a_limit(int slot) const;

 private:
  struct View {
    /// Those that it bears on.
    std::vector<Constraint> constraints;
    /// For a size.
    std::optional<Constraint> byte_budget;
    /// The later fields that they name.
    std::vector<int> ahead;
  };

  void add_byte_budgets(const Block& block);
  [[nodiscard]] SlotSet behind(const Constraint& constraint, int first_slot) const;

  const Spec& spec_;
  std::vector<View> views_;
};

}  // namespace flipcheck::spec
