// The search itself, with each technique and without it. A counter is the mean number of cases to a
// puzzle's bug, where a miss counts as the whole budget.
#include <cstdint>
#include <utility>

#include "bench/bench.hpp"
#include "bench/puzzles/corpus.hpp"
#include "bench/puzzles/hard.hpp"

namespace flipcheck::bench {
namespace {

constexpr int kSearchSeeds = 10;
/// A default run of a quick program gets at least this far.
constexpr std::uint64_t kSearchCases = 20'000;

constexpr std::pair<const char*, spec::Techniques> kSearches[]{
    {"all", {}},
    {"no_enumerate", {.enumerate = false}},
    {"no_relate", {.relate = false}},
    {"no_literals", {.literals = false}},
    {"no_pack", {.pack = false}},
    {"no_grow", {.grow = false}},
    {"none", {false, false, false, false, false}}};

void score_searches(State& state, const Puzzle& puzzle) {
  while (state.KeepRunning()) {
    for (const auto& [name, techniques] : kSearches) {
      std::uint64_t total = 0;
      for (int seed = 1; seed <= kSearchSeeds; ++seed) {
        total += cases_to_bug(puzzle, techniques, seed, kSearchCases).value_or(kSearchCases);
      }
      state.counters[name] = static_cast<double>(total) / kSearchSeeds;
    }
  }
}

}  // namespace

void add_search_benchmarks() {
  for (const std::vector<Puzzle>& puzzles : {corpus_puzzles(), hard_puzzles()}) {
    for (const Puzzle& puzzle : puzzles) {
      benchmark::RegisterBenchmark(("slow/search/" + puzzle.name).c_str(), score_searches, puzzle)
          ->Iterations(1)
          ->Unit(benchmark::kSecond);
    }
  }
}

}  // namespace flipcheck::bench
