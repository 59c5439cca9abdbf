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
  benchmark::RegisterBenchmark(name.c_str(), body)->UseRealTime()->Unit(benchmark::kMicrosecond);
}

/// A wrong answer is worth no time.
inline void require(State& state, bool right) {
  if (!right) state.SkipWithError("wrong answer");
}

void add_yinyang_benchmarks();
void add_judge_benchmarks();
void add_othello_benchmarks();
void add_kernel_benchmarks();
void add_command_benchmarks();
void add_stress_benchmarks();
void add_spec_benchmarks();
void add_library_benchmarks();
void add_search_benchmarks();

/// The frozen yardstick for perft, from the opening.
std::uint64_t baseline_perft(int depth);

}  // namespace flipcheck::bench
