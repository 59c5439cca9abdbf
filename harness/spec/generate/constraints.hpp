// All that must hold for an input to be finished, whether the spec says it or only implies it.
#pragma once

#include <optional>
#include <vector>

#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

struct Constraint {
  Condition condition;
  /// The reason to give the user if no input can meet it.
  std::string_view otherwise{};
  /// The counts of the lists around it. With one of them 0, it never comes up.
  std::vector<Expression> guards{};
  /// Only the fields in these slots, the end excluded, are narrowed to meet it.
  int first_slot = 0;
  int end_slot = 0;

  [[nodiscard]] bool may_hold(const Slots& slots) const {
    return condition.may_hold(slots) ||
           std::any_of(guards.begin(), guards.end(),
                       [&](const Expression& count) { return count(slots) <= 0; });
  }
};

std::vector<Constraint> constraints_of(const Spec& spec);

/// Throws Error for a constraint that no input can meet, as far as ranges can tell.
void refuse_impossible(const Spec& spec);
[[noreturn]] void refuse(const Spec& spec, const Constraint& unmet);

/// Returns an upper bound on the bytes that the block prints.
Expression bytes_of(const Spec& spec, const Block& block);

/// Returns what one row of `repeat` adds to the sum, or nothing if the sum is not over its rows.
std::optional<Expression> share_of(const Spec& spec, int sum, const Repeat& repeat);

}  // namespace flipcheck::spec
