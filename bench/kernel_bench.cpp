// One call of `moves` or `flips`, through a pointer as a game makes it.
#include <algorithm>

#include "bench/bench.hpp"
#include "bench/flips_baseline.hpp"
#include "bench/queries.hpp"
#include "impl/flips.hpp"

namespace flipcheck::bench {
namespace {

using Moves = decltype(impl::FlipKernel::moves);
using Flips = decltype(impl::FlipKernel::flips);

[[gnu::always_inline]] inline Bitboard ask(Moves moves, const Query& at) {
  return moves(at.mover, at.opponent);
}

[[gnu::always_inline]] inline Bitboard ask(Flips flips, const Query& at) {
  return flips(at.mover, at.opponent, at.square);
}

Bitboard reference_moves(Bitboard mover, Bitboard opponent) {
  return reference_implementation().moves(mover, opponent);
}

Bitboard reference_flips(Bitboard mover, Bitboard opponent, int square) {
  return reference_implementation().flips(mover, opponent, square);
}

/// Each function gets a loop of its own. A call that has had several targets is predicted more
/// slowly, by as much as a third of the fastest kernel's time.
template <auto Timed, auto Witness>
void time_calls(State& state) {
  const std::vector<Query> queries = some_queries();
  auto unknown = Timed;
  benchmark::DoNotOptimize(unknown);
  const auto timed = unknown;
  while (state.KeepRunning()) {
#pragma GCC unroll 8
    for (const Query& query : queries) benchmark::DoNotOptimize(ask(timed, query));
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(queries));
  require(state, std::all_of(queries.begin(), queries.end(), [&](const Query& query) {
            return ask(timed, query) == ask(Witness, query);
          }));
}

}  // namespace

void add_kernel_benchmarks() {
  add("moves/reference", time_calls<reference_moves, impl::portable::moves>);
  add("flips/reference", time_calls<reference_flips, impl::portable::flips>);
  add("moves/portable", time_calls<impl::portable::moves, reference_moves>);
  add("flips/portable", time_calls<impl::portable::flips, reference_flips>);
  add("flips/baseline-portable", time_calls<baseline_portable_flips, reference_flips>);
#ifdef FLIPCHECK_AVX2
  if (!impl::cpu_runs(impl::Kernel::avx2)) return;
  add("moves/avx2", time_calls<impl::avx2::moves, reference_moves>);
  add("flips/avx2", time_calls<impl::avx2::flips, reference_flips>);
  add("flips/baseline-avx2", time_calls<baseline_avx2_flips, reference_flips>);
#endif
#ifdef FLIPCHECK_AVX512
  if (!impl::cpu_runs(impl::Kernel::avx512)) return;
  add("moves/avx512", time_calls<impl::avx512::moves, reference_moves>);
  add("flips/avx512", time_calls<impl::avx512::flips, reference_flips>);
#endif
}

}  // namespace flipcheck::bench
