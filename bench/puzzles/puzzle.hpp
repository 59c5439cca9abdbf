// Planted bugs that measure the search itself, in cases to the bug. Each is a predicate on an
// input, so a case costs no process.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "harness/engine/search.hpp"
#include "harness/spec/cases.hpp"

namespace flipcheck::bench {

struct Puzzle {
  std::string name;
  std::string spec;
  /// Whether the wrong program and the right one would differ on this input.
  std::function<bool(std::istream& input)> shows_bug;
  /// The part of the wrong program's source that has its literals.
  std::string source{};
  std::function<bool(std::istream& input)> validator{};
};

/// Runs the real search with a budget of `cases`. Returns how many distinct valid cases it judged,
/// the failing one included, or nothing if it missed the bug.
inline std::optional<std::uint64_t> cases_to_bug(const Puzzle& puzzle,
                                                 const spec::Techniques& techniques,
                                                 std::uint64_t seed, std::uint64_t cases) {
  const auto holds = [](const auto& predicate, const std::string& text) {
    std::istringstream input(text);
    return predicate(input);
  };
  spec::Hints hints{.sources = {puzzle.source}};
  if (puzzle.validator) {
    hints.admits = [&](const std::string& input) { return holds(puzzle.validator, input); };
  }
  Cases all =
      cases_of(std::make_shared<const spec::Spec>(spec::parse(puzzle.spec)), hints, techniques);
  // They take longer than all the other cases together, and no technique changes them.
  all.extremes = nullptr;
  const Judge judge = judging_by([&](const std::string& input) {
    return holds(puzzle.shows_bug, input) ? std::optional<std::string>("the bug") : std::nullopt;
  });
  Evidence evidence;
  if (!search(all, judge, {.seed = seed, .generated = {.cases = cases}}, evidence)) {
    return std::nullopt;
  }
  return evidence.compared();
}

using Numbers = std::vector<std::int64_t>;

template <class Item = std::int64_t>
Item next_in(std::istream& input) {
  Item item{};
  input >> item;
  return item;
}

/// Reads `count` items.
template <class Item = std::int64_t>
std::vector<Item> list_in(std::istream& input, std::int64_t count) {
  std::vector<Item> items(count);
  for (Item& item : items) input >> item;
  return items;
}

/// Reads a count, and then that many items.
inline Numbers list_in(std::istream& input) { return list_in(input, next_in(input)); }

}  // namespace flipcheck::bench
