// Smaller inputs that keep to a spec.
#pragma once

#include <memory>
#include <vector>

#include "harness/engine/shrinking.hpp"
#include "harness/spec/spec.hpp"

namespace flipcheck::spec {

/// They work on any valid input, and offer only valid ones.
std::vector<ShrinkPass> passes_of(const std::shared_ptr<const Spec>& spec);

/// `input` at about 1/64, 1/32 ... 1/2 of its size, in the same shape, named as in "n = 3125".
std::vector<ScaledCase> scaled_down(const Spec& spec, const std::string& input);

}  // namespace flipcheck::spec
