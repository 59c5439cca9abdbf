// Othello's sweeps: every filling of every line, and perft.
#include <fmt/format.h>

#include <algorithm>

#include "harness/base/text.hpp"
#include "harness/builtin/verify/checks.hpp"
#include "harness/builtin/verify/queries.hpp"
#include "harness/builtin/verify/sweeps.hpp"
#include "harness/process/isolation.hpp"

namespace flipcheck {

Sweep sweep_lines(std::uint64_t seed, int jobs) {
  const auto queries_on = [&](std::uint64_t square) {
    Choices choices(seed, square);
    return line_fillings(static_cast<int>(square), choices);
  };
  const Tally tally = search_isolated({.cases = 64}, jobs, [&](std::uint64_t square) {
    const std::vector<Query> queries = queries_on(square);
    return std::none_of(queries.begin(), queries.end(),
                        [](const Query& query) { return flip_fault(query).has_value(); });
  });

  Sweep sweep{.name = "lines"};
  for (std::uint64_t square = 0; square < tally.cases; ++square) {
    sweep.cases += queries_on(square).size();
  }
  sweep.summary = counted(sweep.cases, "board") + ": every filling of every line of every square";
  if (!tally.first_failure) return sweep;
  for (const Query& query : queries_on(*tally.first_failure)) {
    const Isolated run = run_isolated([&] { return flip_fault(query).value_or(""); });
    if (run.result.empty() && !run.death) continue;
    sweep.fault = run.death ? "a kernel " + *run.death : run.result;
    sweep.finding = flip_finding(query, "a filling of a line");
    return sweep;
  }
  sweep.fault = "a kernel failed once, and passed when run again";
  return sweep;
}

Sweep sweep_perft(std::uint64_t /*seed*/, int jobs) {
  constexpr int kDeepest = 11;
  constexpr int kDeepestForReference = 8;
  Sweep sweep{.name = "perft",
              .summary = fmt::format("the published counts to depth {} (the reference to {})",
                                     kDeepest, kDeepestForReference)};
  const auto check = [&](const std::string& name, int depth, std::uint64_t lines) {
    ++sweep.cases;
    const std::uint64_t published = published_perft().at(depth);
    if (lines == published) return;
    sweep.fault = fmt::format("perft {} is {}, but {} counts {}", depth, published, name, lines);
  };
  for (int depth = 0; depth <= kDeepest && !sweep.fault; ++depth) {
    for (const sut::Kernel kernel : sut::runnable_kernels()) {
      check(sut::kernel_name(kernel), depth,
            impl::perft(kOpening.mover, kOpening.opponent, depth, kernel, jobs));
    }
    if (depth > kDeepestForReference) continue;
    check("the reference", depth, reference::perft(reference::opening(), depth));
  }
  return sweep;
}

}  // namespace flipcheck
