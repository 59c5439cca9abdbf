// Where inputs come from: the corpus and the generators.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include "harness/builtin/problem.hpp"

namespace flipcheck {

std::vector<Case> samples_of(const Problem& problem);

/// The samples, then the seeds, then the regressions.
std::vector<Case> corpus_of(const Problem& problem);

struct Recipe {
  Scale scale{};
  int games = 1;
  /// Without one, the games take the problem's shapes in turn.
  const Shape* shape = nullptr;
  /// No further game is added once the input has this many lines.
  std::size_t enough_lines = std::numeric_limits<std::size_t>::max();
};

std::string generate(const Problem& problem, Choices& choices, const Recipe& recipe);

/// A recipe of any size and up to three games.
Recipe any_recipe(Choices& choices, int subtask);

/// Throws Error, naming the shapes that exist.
const Shape& find_shape(const Problem& problem, std::string_view name);

/// Whether each input has few games, or as many as one process can be given.
enum class Packing { sparse, dense };

/// Case number `index`, which depends only on the arguments. Early cases are small.
std::string numbered_case(const Problem& problem, std::uint64_t seed, std::uint64_t index,
                          int subtask, Packing packing);

std::uint64_t fresh_seed();

}  // namespace flipcheck
