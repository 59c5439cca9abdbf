// Cases for a validator that refuses most of the spec's, as one does for queries with a state.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "harness/spec/generate/generator.hpp"

namespace flipcheck::spec {

/// Draws a case, and builds its last list up again from nothing, keeping only the items with which
/// the input is still admitted. Of the rows "remove 7, add 7, add 7, remove 7" it keeps the second
/// and the fourth. It asks `admits` about once for each item. Returns nothing if the spec does not
/// end with a list whose length can vary, or if no input was admitted.
std::optional<std::string> grow(const Spec& spec, const Generator& generator, Choices& choices,
                                const CasePlan& plan,
                                const std::function<bool(const std::string&)>& admits);

}  // namespace flipcheck::spec
