#include "bench/bench.hpp"
#include "harness/process/process.hpp"

int main(int argc, char** argv) {
  flipcheck::supervise_if_asked(argv);
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  flipcheck::bench::add_yinyang_benchmarks();
  flipcheck::bench::add_othello_benchmarks();
  flipcheck::bench::add_command_benchmarks();
  flipcheck::bench::add_stress_benchmarks();
  flipcheck::bench::add_spec_benchmarks();
  flipcheck::bench::add_library_benchmarks();
  flipcheck::bench::add_search_benchmarks();
  return benchmark::RunSpecifiedBenchmarks() > 0 ? 0 : 2;
}
