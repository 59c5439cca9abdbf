#include "harness/spec/generate/extremes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "harness/base/error.hpp"

namespace flipcheck::spec {
namespace {

const Extreme kGeneral[]{
    {"highest",
     "all values at their highest; a path",
     {.pattern = Pattern::highest, .tree = TreeShape::path, .shuffled = false}},
    {"random", "uniform values", {.pattern = Pattern::uniform, .tree = TreeShape::random}},
    {"sorted",
     "rising values; a path in any order",
     {.pattern = Pattern::rising, .tree = TreeShape::path}},
    {"reversed", "falling values; a star", {.pattern = Pattern::falling, .tree = TreeShape::star}},
    {"lowest",
     "all values at their lowest; a star round the first vertex",
     {.pattern = Pattern::lowest, .tree = TreeShape::star, .shuffled = false}},
    {"wide",
     "each range as wide as it can be; a caterpillar",
     {.wide = true, .pattern = Pattern::highest, .tree = TreeShape::caterpillar}},
    {"many",
     "as many tests as can be",
     {.sharing = SizeSharing::smallest, .pattern = Pattern::uniform, .tree = TreeShape::deep}},
    {"square",
     "sizes that share a limit are alike; a binary tree",
     {.sharing = SizeSharing::alike, .pattern = Pattern::few, .tree = TreeShape::binary}},
    {"dense",
     "early sizes as small as the later ones allow; a dense graph",
     {.minimal_size = true, .pattern = Pattern::uniform, .tree = TreeShape::random}},
    {"bounds",
     "the bounds, zero and their neighbours; a broom",
     {.pattern = Pattern::edges, .tree = TreeShape::broom, .shuffled = false}},
    {"periodic",
     "a short period; a deep tree",
     {.pattern = Pattern::periodic, .tree = TreeShape::deep}},
    {"equal",
     "one value",
     {.sharing = SizeSharing::alike,
      .pattern = Pattern::equal,
      .tree = TreeShape::binary,
      .shuffled = false}},
};

bool has_queries(const Spec& spec) {
  return std::any_of(spec.fields.begin(), spec.fields.end(),
                     [](const Field& field) { return field.kind == Field::Kind::choice; });
}

/// Whether a list may have enough numbers, up to `key`, for a quadratic time to show.
bool has_keys_up_to(const Spec& spec, Int key) {
  constexpr Int kLongList = 20'000;
  const auto is_long = [](const Range& count) { return count.most >= kLongList; };
  bool has_long_list = false;
  bool has_keys = false;
  for (int slot = 0; slot < std::ssize(spec.fields); ++slot) {
    const Field& field = spec.fields[slot];
    if (field.kind != Field::Kind::number || field.places() > 0) continue;
    has_long_list = has_long_list || (field.is_size && is_long(field.widest)) ||
                    (field.count && is_long(field.count->range(spec.widest)));
    has_keys = has_keys || ((field.count || spec.is_in_a_repeat(slot)) && !field.is_size &&
                            !field.is_vertex && !field.parents && field.widest.size() > key);
  }
  return has_long_list && has_keys;
}

struct SpecialExtreme {
  Extreme extreme;
  bool (*suits)(const Spec&);
};

const SpecialExtreme kSpecial[]{
    {{"runs",
      "each kind of query in turn, in ever longer runs",
      {.pattern = Pattern::growing_runs}},
     has_queries},
    {{"unordered_map",
      "keys that collide in libstdc++'s hash tables",
      {.pattern = Pattern::libstdcxx_collisions}},
     [](const Spec& spec) { return has_keys_up_to(spec, 12'000'000); }},
    {{"dict",
      "keys that collide in CPython's hash tables",
      {.pattern = Pattern::cpython_collisions}},
     [](const Spec& spec) { return has_keys_up_to(spec, 1 << 15); }},
};

std::vector<Extreme> extremes_where(const auto& is_wanted) {
  std::vector<Extreme> extremes(std::begin(kGeneral), std::end(kGeneral));
  for (const SpecialExtreme& special : kSpecial) {
    if (is_wanted(special)) extremes.push_back(special.extreme);
  }
  return extremes;
}

}  // namespace

std::span<const Extreme> general_extremes() { return kGeneral; }

std::vector<Extreme> extremes_of(const Spec& spec) {
  return extremes_where([&](const SpecialExtreme& special) { return special.suits(spec); });
}

Extreme find_extreme(std::string_view name) {
  std::string listed;
  for (const Extreme& extreme : extremes_where([](const SpecialExtreme&) { return true; })) {
    if (extreme.name == name) return extreme;
    listed += fmt::format("\n  {:15}{}", extreme.name, extreme.purpose);
  }
  throw Error(fmt::format("a spec has no shape \"{}\". Its largest cases are:{}", name, listed));
}

}  // namespace flipcheck::spec
