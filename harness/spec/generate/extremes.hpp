// The largest cases that a spec allows, each in a shape that shows some kind of bug.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "harness/spec/generate/case_plan.hpp"

namespace flipcheck::spec {

struct Extreme {
  std::string_view name;
  std::string_view purpose;
  CasePlan plan;
};

/// Returns those that suit any spec, the most telling first.
std::span<const Extreme> general_extremes();
/// Adds those that need queries, or long lists of large numbers, if the spec has them.
std::vector<Extreme> extremes_of(const Spec& spec);
/// Throws an Error that lists the names, if there is no such extreme.
Extreme find_extreme(std::string_view name);

}  // namespace flipcheck::spec
