// The suites, and what they share. tools/bench.py reads results by these benchmarks' names.
// Names that start with "slow/" run only in `./dev bench --full`.
#pragma once

#include <benchmark/benchmark.h>

#include <cstdint>
#include <functional>
#include <string>

#include "harness/base/text.hpp"

namespace flipcheck::bench {

using benchmark::State;

/// Registers a benchmark that is timed by the wall clock, as some use threads and processes.
inline void add(const std::string& name, const std::function<void(State&)>& body) {
  auto* const added = benchmark::RegisterBenchmark(name.c_str(), body);
  added->UseRealTime()->Unit(benchmark::kMicrosecond);
  // These ratios are so near their targets that a few runs on a noisy machine cannot tell.
  const bool close = contains(name, "/threads:") || name.ends_with("table/16");
  if (close && !name.starts_with("slow/")) added->Repetitions(11);
}

/// A wrong answer is worth no time.
inline void require(State& state, bool right) {
  if (!right) state.SkipWithError("wrong answer");
}

void add_yinyang_benchmarks();
void add_othello_benchmarks();
void add_command_benchmarks();

/// The frozen yardstick for perft, from the opening.
std::uint64_t baseline_perft(int depth);

}  // namespace flipcheck::bench
