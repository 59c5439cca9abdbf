// Keys that make a standard hash table take linear time for each look-up, as setters' tests do.
// The first keys of a list build the table, and the others look it up.
#pragma once

#include <cstdint>
#include <optional>

#include "harness/spec/expression.hpp"

namespace flipcheck::spec {

// Each returns item `index` of `count`, or nothing if the range or the list is too small.

/// For libstdc++'s unordered_map and unordered_set.
std::optional<Int> libstdcxx_collision(const Range& range, std::int64_t index, std::int64_t count);

/// For CPython's dict, Counter and set.
std::optional<Int> cpython_collision(const Range& range, std::int64_t index, std::int64_t count);

}  // namespace flipcheck::spec
