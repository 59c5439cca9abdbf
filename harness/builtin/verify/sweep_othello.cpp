// Othello's sweeps: every filling of every line, and perft.
#include <fmt/format.h>

#include "harness/base/text.hpp"
#include "harness/builtin/verify/checks.hpp"
#include "harness/builtin/verify/queries.hpp"
#include "harness/builtin/verify/sweeps.hpp"

namespace flipcheck {

Sweep sweep_lines(std::uint64_t seed, int jobs) {
  const auto queries_on = [&](std::uint64_t square) {
    Choices choices(seed, square);
    std::vector<Query> queries = line_fillings(static_cast<int>(square), choices);
    const std::vector<Query> rays = ray_combinations(static_cast<int>(square), choices);
    queries.insert(queries.end(), rays.begin(), rays.end());
    return queries;
  };
  const auto first_fault_on = [&](std::uint64_t square) {
    for (const Query& query : queries_on(square)) {
      if (Fault fault = flip_fault(query)) return fault;
    }
    return Fault();
  };
  const std::optional<Failure> failure = first_fault("a kernel", 64, jobs, first_fault_on);
  const std::uint64_t last_square = failure ? std::stoull(failure->test.input) : 63;

  Sweep sweep{.name = "lines"};
  for (std::uint64_t square = 0; square <= last_square; ++square) {
    sweep.cases += queries_on(square).size();
  }
  sweep.summary = counted(sweep.cases, "board") +
                  ": on every square, every filling of a line and every length of its rays";
  if (!failure) return sweep;
  sweep.fault = failure->message + failure->run.errors;
  for (const Query& query : queries_on(last_square)) {
    if (!isolated_fault("a kernel", [&] { return flip_fault(query); })) continue;
    sweep.difference = flip_difference(query, "a board of the lines sweep");
    break;
  }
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
