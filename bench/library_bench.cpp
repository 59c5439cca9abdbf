// Cases a second for one pair of cheap functions: through FLIPCHECK, through a plain RapidCheck
// property, and through `stress` as the programs in bench/subarray/.
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <algorithm>
#include <flipcheck/check.hpp>
#include <numeric>

#include "bench/bench.hpp"
#include "harness/base/files.hpp"
#include "harness/check/isolated_search.hpp"
#include "harness/process/process.hpp"

namespace flipcheck::bench {
namespace {

constexpr const char* kTinyLists = "n=1..8; a[n]=-1000..1000";

int in_one_pass(const std::vector<int>& a) {
  int best = a[0];
  int ending_here = 0;
  for (const int item : a) best = std::max(best, ending_here = std::max(ending_here + item, item));
  return best;
}

int by_trying_each(const std::vector<int>& a) {
  int best = a[0];
  for (auto first = a.begin(); first != a.end(); ++first) {
    for (auto last = first; last != a.end(); ++last) {
      best = std::max(best, std::accumulate(first, last + 1, 0));
    }
  }
  return best;
}

FLIPCHECK(subarray, kTinyLists, in_one_pass, by_trying_each);

/// Only distinct inputs count here, while the other two count their repeats as well.
void through_the_library(State& state) {
  const check::Checks checks = check::checks_called("subarray");
  std::uint64_t compared = 0;
  while (state.KeepRunning()) {
    check::Caller caller(checks[0]);
    const check::SearchResult result = search_isolated(caller, {.seed = 1, .cases = 200'000}, {});
    require(state, !result.failure);
    compared += result.evidence.compared();
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(compared));
}

void through_rapidcheck(State& state) {
  // Left to RapidCheck's own sizes, most lists would have only one or two items.
  const rc::Gen<int> length = rc::gen::resize(rc::kNominalSize, rc::gen::inRange(1, 9));
  const rc::Gen<int> item = rc::gen::inRange(-1000, 1001);
  const auto property = [&] {
    const auto a = *rc::gen::container<std::vector<int>>(*length, item);
    RC_ASSERT(in_one_pass(a) == by_trying_each(a));
  };
  rc::detail::TestParams params;
  params.maxSuccess = 50'000;
  rc::detail::TestListenerAdapter silent;
  while (state.KeepRunning()) {
    require(state, rc::detail::checkTestable(property, rc::detail::TestMetadata(), params, silent)
                       .is<rc::detail::SuccessResult>());
  }
  state.SetItemsProcessed(state.iterations() * params.maxSuccess);
}

void through_stress(State& state) {
  constexpr int kCases = 20'000;
  const ScratchFolder folder;
  const fs::path sources = fs::path(SOURCE_FOLDER) / "bench/subarray";
  const auto passes = [&](int cases) {
    return run({.words = {fs::path(BUILD_FOLDER) / "flipcheck", "stress", sources / "solution.cpp",
                          "--reference", sources / "brute.cpp", "--spec", kTinyLists,
                          "--no-sanitize", "--jobs=1", "--seed=1", "--cases",
                          std::to_string(cases)},
                .folder = folder.path()})
        .succeeded();
  };
  require(state, passes(100));  // It fills the cache of builds.
  while (state.KeepRunning()) require(state, passes(kCases));
  state.SetItemsProcessed(state.iterations() * kCases);
}

}  // namespace

void add_library_benchmarks() {
  add("library/flipcheck", through_the_library);
  add("library/rapidcheck", through_rapidcheck);
  add("library/stress", through_stress);
}

}  // namespace flipcheck::bench
