#include <fmt/format.h>
#include <fmt/ranges.h>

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
  std::vector<std::string> more_words;
  bool divide = false;
  int jobs = core_count();
  bool json = false;
};

ExitCode run_perft(const PerftArguments& arguments) {
  const auto& [depth, position, more_words, divide, jobs, json] = arguments;
  const std::string whole(trimmed(fmt::format("{} {}", position, fmt::join(more_words, " "))));
  const Stopwatch clock;
  const auto [leaves, branches, published] = kernel::perft_from(whole, depth, divide, jobs);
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
    for (const kernel::Branch& branch : branches) report["moves"][branch.move] = branch.leaves;
    print_json(report);
  } else {
    for (const kernel::Branch& branch : branches) {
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
          "flipcheck perft 8 f5d6c3 --divide\n"
          "flipcheck perft 3 0x0000000810000000 0x0000001008000000",
          // From the opening, deeper counts would pass 64 bits.
          {number("DEPTH", to.depth, 0, 20, "Plies; a pass is one").required(),
           text("POSITION,--position", to.position,
                "A transcript, an OBF line, or the mover's and the opponent's bitboards (default: "
                "the opening)",
                "TEXT"),
           texts("MORE", to.more_words, "The rest of a position that is not in quotes"),
           flag("--divide", to.divide, "Also give the count after each first move"),
           jobs_option(to.jobs), json_option(to.json)},
          [] { return run_perft(to); }};
}

}  // namespace flipcheck::cli
