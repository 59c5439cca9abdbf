// What the rest of a spec leaves of a field's range, so that a generator seldom has to turn back.
#pragma once

#include <optional>
#include <vector>

#include "harness/spec/generate/constraints.hpp"

namespace flipcheck::spec {

/// What later sizes are taken to be, where they share a limit on a sum or a product with this one.
/// Under n*m<=100, n may be 100 if m is to be smallest, 10 if it is to be alike, and 1 if largest.
enum class SizeSharing { smallest, alike, largest };

/// What is assumed of the fields that are not drawn yet. The default rules out no valid input.
struct Estimate {
  SizeSharing sharing = SizeSharing::smallest;
  /// The largest that a size will be made.
  Int size = kInfinity;
  /// Whether the field's block must fit in the bytes that are left.
  bool within_budget = false;
};

class Lookahead {
 public:
  explicit Lookahead(const Spec& spec);

  /// Returns a constraint that no value of `values` can meet, or null. It leaves `values` in the
  /// slot, and estimates in later ones.
  const Constraint* violated_constraint(int slot, const Range& values, Slots& slots,
                                        const Estimate& estimate = {}) const;

  /// Cuts off the ends of the range that violate a constraint. The result is empty if all of it
  /// does.
  Range narrowed(int slot, Range range, Slots& slots, const Estimate& estimate = {}) const;

  /// Whether any value in the field's own range will do.
  [[nodiscard]] bool is_free(int slot) const { return views_[slot].constraints.empty(); }
  /// Whether a later size shares a constraint, or its block's bytes, with this one.
  [[nodiscard]] bool shares_a_limit(int slot) const;

 private:
  struct View {
    /// The constraints that the field's value bears on.
    std::vector<Constraint> constraints;
    /// For a size, the limit on its block's bytes.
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
