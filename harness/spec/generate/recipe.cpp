#include "harness/spec/generate/recipe.hpp"

#include <fmt/format.h>

#include "harness/base/error.hpp"

namespace flipcheck::spec {
namespace {

/// One case in so many is a step of the climb. The others stay small, and cheap.
constexpr int kStride = 8;
constexpr int kSummit = 1 << 18;

/// One more at each step while a reference may still be exponential, and then a quarter more. So
/// a reference grows slow before it meets a case that it would never finish.
int size_at(std::uint64_t step) {
  int size = 3;
  for (; step > 0 && size < kSummit; --step) size += size < 24 ? 1 : size / 4;
  return std::min(size, kSummit);
}

/// As gently, for a reference that counts up to a number of the input, or to its root.
Int magnitude_at(std::uint64_t index) {
  const std::uint64_t bits =
      index < 60 ? 3 + index / 2 : 33 + 2 * (std::min<std::uint64_t>(index, 100) - 60);
  return Int{1} << bits;
}

int rarely_large(Choices& choices) {
  int size = 16;
  while (size < kSummit && !choices.one_in(3)) size *= 2;
  return choices.between(size / 2, size);
}

Recipe of_size(Choices& choices, int size, bool full) {
  Recipe recipe{.size = size, .byte_budget = std::max(4096, 64 * size), .full = full};
  recipe.sharing =
      choices.pick(std::array{SizeSharing::smallest, SizeSharing::alike, SizeSharing::largest});
  recipe.even = choices.one_in(2);
  recipe.shuffled = !choices.one_in(4);
  return recipe;
}

constexpr Extreme kExtremes[]{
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

}  // namespace

Recipe recipe_for(Choices& choices, std::uint64_t index) {
  const int ceiling = size_at(index / kStride);
  const bool climbs = index % kStride == kStride - 1;
  int size = std::min(ceiling, choices.pick(std::array{3, 4, 5, 6, 7, 8, 10, 16}));
  if (climbs) size = ceiling < kSummit ? ceiling : rarely_large(choices);
  Recipe recipe = of_size(choices, size, climbs || choices.one_in(3));
  recipe.magnitude = magnitude_at(index);
  return recipe;
}

Recipe any_recipe(Choices& choices) {
  if (choices.one_in(20)) return choices.pick(kExtremes).recipe;
  const int size = choices.one_in(4) ? rarely_large(choices) : choices.between(2, 10);
  return of_size(choices, size, choices.one_in(2));
}

std::span<const Extreme> extremes() { return kExtremes; }

const Extreme& find_extreme(std::string_view name) {
  std::string listed;
  for (const Extreme& extreme : kExtremes) {
    if (extreme.name == name) return extreme;
    listed += fmt::format("\n  {:10}{}", extreme.name, extreme.purpose);
  }
  throw Error(fmt::format("a spec has no shape \"{}\". Its largest cases are:{}", name, listed));
}

}  // namespace flipcheck::spec
