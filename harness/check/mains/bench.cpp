// The benchmark's main(): each function of each check at growing sizes, under Google Benchmark.
#include <benchmark/benchmark.h>

#include <algorithm>
#include <ctime>
#include <flipcheck/detail/programs.hpp>
#include <map>

namespace {

using flipcheck::check::Call;
using flipcheck::check::Declaration;
using flipcheck::check::Series;
using flipcheck::check::Side;

/// Seconds for a call of each check's fast function at each size, for the naive one's ratio.
std::map<std::pair<const Declaration*, std::int64_t>, double> fast_seconds;

double cpu_seconds() { return static_cast<double>(std::clock()) / CLOCKS_PER_SEC; }

std::vector<std::unique_ptr<Call>> bound_calls(const Series& series, const Series::Step& step) {
  // To pause the clock costs as much as many calls on a tiny input, so those come in batches.
  const auto count = std::max<std::size_t>(step.inputs.size(), 4096 / (step.size + 1));
  std::vector<std::unique_ptr<Call>> calls(count);
  for (std::size_t at = 0; at < count; ++at) {
    calls[at] = series.declaration->bind(series.side, step.inputs[at % step.inputs.size()]);
  }
  return calls;
}

void time_calls(benchmark::State& state, const Series& series) {
  const Series::Step& step = *std::find_if(series.steps.begin(), series.steps.end(),
                                           [&](auto& each) { return each.size == state.range(0); });
  std::vector<std::unique_ptr<Call>> calls = bound_calls(series, step);
  const bool can_run_again = calls[0]->can_run_again();
  double seconds = -cpu_seconds();
  while (state.KeepRunningBatch(static_cast<std::int64_t>(calls.size()))) {
    for (const std::unique_ptr<Call>& call : calls) call->run();
    if (can_run_again) continue;
    state.PauseTiming();
    seconds += cpu_seconds();
    calls = bound_calls(series, step);
    seconds -= cpu_seconds();
    state.ResumeTiming();
  }
  seconds = (seconds + cpu_seconds()) / static_cast<double>(state.iterations());
  state.SetComplexityN(step.size);

  double& fast = fast_seconds[{series.declaration, step.size}];
  if (series.side == Side::fast) fast = seconds;
  if (series.side == Side::naive && fast > 0) state.counters["ratio"] = seconds / fast;
}

/// The share of the time that goes on the calls at the largest size, and not on their arguments.
double timed_share(const Series& series) {
  const double start = cpu_seconds();
  const std::vector<std::unique_ptr<Call>> calls = bound_calls(series, series.steps.back());
  if (calls[0]->can_run_again()) return 1;
  const double bound = cpu_seconds();
  for (const std::unique_ptr<Call>& call : calls) call->run();
  const double end = cpu_seconds();
  constexpr double kTick = 1.0 / CLOCKS_PER_SEC;
  return (end - bound + kTick) / (end - start + kTick);
}

void add(const Series& series) {
  if (series.steps.empty()) return;
  auto* const rows = benchmark::RegisterBenchmark(
      series.name.c_str(), [series](benchmark::State& state) { time_calls(state, series); });
  for (const Series::Step& step : series.steps) rows->Arg(step.size);
  rows->Complexity();
  // Google Benchmark goes on until it has timed half a second. Where each call needs a new copy of
  // arguments that it hardly reads, that would take minutes.
  if (const double share = timed_share(series); share < 0.1) rows->MinTime(share);
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (const int code = flipcheck::check::plan_benchmarks(argc, argv, add)) return code;
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
