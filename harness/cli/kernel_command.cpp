#include <fmt/format.h>
#include <fmt/ranges.h>

#include "harness/base/terminal.hpp"
#include "harness/base/text.hpp"
#include "harness/builtin/cases.hpp"
#include "harness/builtin/kernel/check.hpp"
#include "harness/cli/commands.hpp"
#include "harness/process/interrupt.hpp"
#include "harness/report/drawing.hpp"
#include "harness/report/json.hpp"

namespace flipcheck::cli {
namespace {

struct KernelArguments {
  std::string source;
  std::string flags;
  std::optional<std::uint64_t> seed;
  int jobs = core_count();
  bool json = false;
};

std::string hex(Bitboard set) { return fmt::format("{:#018x}", set); }

void print_text(const std::string& source, const KernelReport& report, std::uint64_t seed) {
  fmt::print("{} {}: {}\n",
             report.fault ? painted("FAIL", Colour::red) : painted("ok  ", Colour::green),
             printable(source), report.fault.value_or("agrees with the reference"));
  if (const auto& failure = report.failure) {
    fmt::print("\nSmallest failing board (B is the mover):\n  {}\n", failure->call());
    if (failure->got) {
      fmt::print("  expected {}\n  got      {}\n", hex(failure->expected), hex(*failure->got));
    }
    fmt::print("\n{}", indented(draw_side_by_side(failure->boards())));
    if (!failure->errors.empty()) {
      fmt::print("\nIts standard error:\n{}", indented(printable(abridged(failure->errors, 12))));
    }
  }
  fmt::print("\nChecked {} on {}. Seed {}.\n", fmt::join(report.functions, " and "),
             fmt::join(report.stages, ", "), seed);
  for (const Timing& timing : report.timings) {
    fmt::print("  {}  yours {:6.2f} ns   ours ({}) {:6.2f} ns   {:.2f}x our time\n",
               timing.function, timing.theirs, sut::kernel_name(sut::default_kernel()), timing.ours,
               timing.theirs / timing.ours);
  }
}

Json as_json(const KernelReport& report, std::uint64_t seed) {
  Json json{{"ok", !report.fault},
            {"fault", or_null(report.fault)},
            {"functions", report.functions},
            {"cases", report.boards},
            {"seed", seed},
            {"failure", nullptr},
            {"timings", Json::array()}};
  if (const auto& failure = report.failure) {
    json["failure"] = {{"function", failure->flips ? "flips" : "moves"},
                       {"mover", hex(failure->query.mover)},
                       {"opponent", hex(failure->query.opponent)},
                       {"square", failure->flips ? Json(failure->query.square) : Json()},
                       {"expected", hex(failure->expected)},
                       {"got", failure->got ? Json(hex(*failure->got)) : Json()}};
  }
  for (const Timing& timing : report.timings) {
    json["timings"].push_back({{"function", timing.function},
                               {"nanoseconds", timing.theirs},
                               {"ours_nanoseconds", timing.ours}});
  }
  return json;
}

ExitCode run_kernel(const KernelArguments& arguments) {
  const std::uint64_t seed = arguments.seed.value_or(fresh_seed());
  defer_interrupts();
  const KernelReport report =
      check_kernel(UserKernel(arguments.source, arguments.flags), seed, arguments.jobs);
  if (arguments.json) {
    print_json(as_json(report, seed));
  } else {
    print_text(arguments.source, report, seed);
  }
  return report.fault ? kWrong : kAllWell;
}

}  // namespace

Command kernel_command() {
  static KernelArguments to;
  return {"kernel",
          "Check and time your own move and flip functions",
          "flipcheck kernel mine.cpp --flags '-mavx2 -mbmi2'",
          {text("SOURCE", to.source, "C or C++ with flipcheck_moves, flipcheck_flips or both")
               .required(),
           text("--flags", to.flags, "Compiler flags", "FLAGS"), seed_option(to.seed),
           json_option(to.json)},
          [] { return run_kernel(to); }};
}

}  // namespace flipcheck::cli
