// Writes values back as an input, mending whatever rests on one that was changed.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "harness/spec/reader.hpp"

namespace flipcheck::spec {

/// Lowers a size by `length`, and drops that stretch from each list that it counts.
struct Cut {
  /// What becomes of the numbers that the size bounds.
  enum class Indices { kept, shifted, scaled };

  Int from = 0;
  Int length = 0;
  Indices indices = Indices::kept;
};

/// By the value of the size.
using Cuts = std::map<const Value*, Cut>;

/// Each number goes to the nearest in its range, and arrays are sorted or made distinct again.
/// Conditions and graphs may be left broken. Nothing if a range is empty or a list too short.
std::optional<std::string> write(const Spec& spec, const Value& values, const Cuts& cuts = {});

/// One occurrence of a size.
struct Site {
  Value* size;
  /// Holds all that the size bears on.
  Value* row;
};

/// In the order of the input.
std::vector<Site> sites_in(const Spec& spec, Value& values);

bool numbers_vertices(const Site& site);

enum class Removal { contracting, deleting };

/// Takes the cut's vertices out of each graph that the site numbers, and mends its count of edges.
/// The others keep their numbers, for `write` to shift.
void remove_vertices(const Site& site, const Cut& cut, Removal removal);

}  // namespace flipcheck::spec
