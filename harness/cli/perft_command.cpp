#include <fmt/format.h>

#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/verify/queries.hpp"
#include "harness/cli/commands.hpp"
#include "harness/report/json.hpp"

namespace flipcheck::cli {
namespace {

struct PerftArguments {
  int depth = 0;
  int jobs = core_count();
  bool json = false;
};

ExitCode run_perft(const PerftArguments& arguments) {
  const sut::Kernel kernel = sut::default_kernel();
  const Stopwatch clock;
  const std::uint64_t leaves =
      impl::perft(kOpening.mover, kOpening.opponent, arguments.depth, kernel, arguments.jobs);
  const double seconds = clock.seconds();
  const auto rate = static_cast<std::uint64_t>(static_cast<double>(leaves) / seconds);

  std::optional<std::uint64_t> published;
  if (arguments.depth < std::ssize(published_perft())) {
    published = published_perft()[arguments.depth];
  }
  const bool agrees = leaves == published.value_or(leaves);
  if (arguments.json) {
    print_json({{"depth", arguments.depth},
                {"leaves", leaves},
                {"published", or_null(published)},
                {"seconds", seconds},
                {"leaves_per_second", rate},
                {"kernel", sut::kernel_name(kernel)},
                {"jobs", arguments.jobs}});
  } else {
    fmt::print("perft {} = {}\n{:.3f} s, {} leaves a second ({}, {})\n", arguments.depth, leaves,
               seconds, grouped(rate), sut::kernel_name(kernel), counted(arguments.jobs, "thread"));
    if (!agrees) fmt::print("WRONG: the published count is {}\n", *published);
  }
  return agrees ? kAllWell : kWrong;
}

}  // namespace

Command perft_command() {
  static PerftArguments to;
  return {"perft",
          "Count Othello's lines of play from the opening",
          "flipcheck perft 11 --jobs 1",
          // Deeper counts would pass 64 bits.
          {number("DEPTH", to.depth, 0, 20, "Plies; a pass is one").required(),
           jobs_option(to.jobs), json_option(to.json)},
          [] { return run_perft(to); }};
}

}  // namespace flipcheck::cli
