#include <fmt/format.h>

#include "harness/base/json.hpp"
#include "harness/base/stopwatch.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/kernel/perft.hpp"
#include "harness/builtin/sut/sut.hpp"
#include "harness/cli/commands.hpp"

namespace flipcheck::cli {
namespace {

struct PerftArguments {
  int depth = 0;
  std::string position;
  bool divide = false;
  int jobs = core_count();
  bool json = false;
};

ExitCode run_perft(const PerftArguments& arguments) {
  const auto& [depth, position, divide, jobs, json] = arguments;
  const Stopwatch clock;
  const auto [leaves, branches, published] = kernels::perft_from(position, depth, divide, jobs);
  const double seconds = clock.seconds();
  const auto rate = static_cast<std::uint64_t>(static_cast<double>(leaves) / seconds);

  const std::string kernel = sut::kernel_name(sut::default_kernel());
  const bool agrees = leaves == published.value_or(leaves);
  if (json) {
    Json report{
        {"depth", depth},     {"leaves", leaves},          {"published", or_null(published)},
        {"seconds", seconds}, {"leaves_per_second", rate}, {"kernel", kernel},
        {"jobs", jobs}};
    if (divide) report["moves"] = Json::object();
    for (const kernels::Branch& branch : branches) report["moves"][branch.move] = branch.leaves;
    print_json(report);
  } else {
    for (const kernels::Branch& branch : branches) {
      fmt::print("{}: {}\n", branch.move, branch.leaves);
    }
    fmt::print("perft {} = {}\n{:.3f} s, {} leaves a second ({}, {})\n", depth, leaves, seconds,
               grouped(rate), kernel, counted(jobs, "thread"));
    if (!agrees) fmt::print("WRONG: the published count is {}\n", *published);
  }
  return agrees ? kAllWell : kWrong;
}

}  // namespace

Command perft_command() {
  static PerftArguments to;
  return {"perft",
          "Count Othello's lines of play from a position",
          "flipcheck perft 11 --jobs 1\n"
          "flipcheck perft 8 f5d6c3 --divide",
          // From the opening, deeper counts would pass 64 bits.
          {number("DEPTH", to.depth, 0, 20, "Plies; a pass is one").required(),
           text("POSITION,--position", to.position,
                "A transcript or an OBF line (default: the opening)", "TEXT"),
           flag("--divide", to.divide, "Also give the count after each first move"),
           jobs_option(to.jobs), json_option(to.json)},
          [] { return run_perft(to); }};
}

}  // namespace flipcheck::cli
